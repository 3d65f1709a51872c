// Runs the named benchmarks, or all of them, one after another. Each fails if it misses a target.
import { spawnSync } from 'node:child_process';

const BENCHMARKS = [
  'demo-start',
  'export',
  'import',
  'masking',
  'name-search',
  'portal',
  'review-desk',
  'scale',
];

// Whatever follows `scale` is its own: parts and options.
const words = process.argv.slice(2);
const scaleArgs = words.includes('scale') ? words.splice(words.indexOf('scale') + 1) : [];
const unknown = words.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

for (const name of words.length > 0 ? words : BENCHMARKS) {
  console.log(`\n== ${name}`);
  const args = ['--import', 'tsx', `bench/${name}.ts`, ...(name === 'scale' ? scaleArgs : [])];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
