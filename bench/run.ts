// Runs the named benchmarks, or all of them, one after another. Each fails if it misses a target.
import { spawnSync } from 'node:child_process';

const BENCHMARKS = [
  'biodata',
  'demo-start',
  'export',
  'import',
  'masking',
  'name-search',
  'portal',
  'review-desk',
  'scale',
];

// Whatever follows `scale` is its own: parts and options. Options go to the last benchmark named.
const words = process.argv.slice(2);
const argsFrom = words.findIndex((word, at) => word.startsWith('--') || words[at - 1] === 'scale');
const lastArgs = argsFrom > 0 ? words.splice(argsFrom) : [];
const unknown = words.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

for (const name of words.length > 0 ? words : BENCHMARKS) {
  console.log(`\n== ${name}`);
  const args = ['--import', 'tsx', `bench/${name}.ts`, ...(name === words.at(-1) ? lastArgs : [])];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
