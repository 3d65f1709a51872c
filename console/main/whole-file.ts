import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';

export type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

/** Leaves either the whole new file or whatever was there before. Only its owner may read it. */
export async function writeWholeFile(path: string, content: Content): Promise<void> {
  const partial = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    await writeFile(partial, content, { mode: 0o600 });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
