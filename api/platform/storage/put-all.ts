import type { Storage } from './storage.ts';

/** Stores them side by side. None is still being written when a failure is reported. */
export async function putAll(storage: Storage, files: { key: string; bytes: Buffer }[]) {
  const puts = files.map(({ key, bytes }) => storage.put(key, bytes));
  await Promise.allSettled(puts);
  await Promise.all(puts);
}
