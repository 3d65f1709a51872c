import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { prepareDemo } from './prepared-demo.ts';

/** Prepares one demo, for every test to start from a copy. */
export default async function setUp() {
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-prepared-'));
  await prepareDemo(folder);
  process.env.PREPARED_DEMO = folder;
  return () => rm(folder, { recursive: true, force: true });
}
