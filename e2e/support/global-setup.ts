import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** A new demo spends its first seconds drawing and indexing, which no test should pay for again. */
export default async function prepareDemo() {
  const DATA_DIR = await mkdtemp(path.join(tmpdir(), 'sobat-prepared-'));
  execFileSync(process.execPath, ['--import', 'tsx', 'e2e/support/prepare-demo.ts'], {
    env: { ...process.env, DATA_DIR },
    stdio: 'inherit',
  });
  process.env.PREPARED_DEMO = DATA_DIR;
  return () => rm(DATA_DIR, { recursive: true, force: true });
}
