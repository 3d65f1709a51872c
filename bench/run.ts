// Runs the named benchmarks, or all of them, one after another. Each fails if it misses a target.
import { spawnSync } from 'node:child_process';

const BENCHMARKS = ['demo-start', 'export', 'masking', 'name-search', 'portal', 'review-desk'];

const named = process.argv.slice(2);
const unknown = named.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

for (const name of named.length > 0 ? named : BENCHMARKS) {
  console.log(`\n== ${name}`);
  const args = ['--import', 'tsx', `bench/${name}.ts`];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
