import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { newPublicId } from '../crypto/tokens.ts';
import { errorCode, unlessMissing } from '../operator-error.ts';
import type { Store } from './storage.ts';

const PARTIAL = '.partial';

async function* keysUnder(root: string, prefix: string): AsyncGenerator<string> {
  const entries = await unlessMissing(readdir(path.join(root, prefix), { withFileTypes: true }));
  for (const entry of entries ?? []) {
    if (entry.isDirectory()) yield* keysUnder(root, `${prefix}${entry.name}/`);
    else if (!entry.name.endsWith(PARTIAL)) yield `${prefix}${entry.name}`;
  }
}

/** Syncs the folder, or a power cut could undo the rename. */
async function flushFolder(folder: string) {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  try {
    await handle.sync();
  } catch (error) {
    // Some network file systems cannot.
    if (!['EINVAL', 'ENOTSUP'].includes(errorCode(error) ?? '')) throw error;
  } finally {
    await handle.close();
  }
}

export function createDiskStorage(root: string): Store {
  return {
    place: root,
    keys: () => keysUnder(root, ''),
    async put(key, bytes) {
      const file = path.join(root, key);
      const partial = `${file}.${newPublicId()}${PARTIAL}`;
      await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
      try {
        await writeFile(partial, bytes, { mode: 0o600, flush: true });
        await rename(partial, file);
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
      await flushFolder(path.dirname(file));
    },
    get: (key) => unlessMissing(readFile(path.join(root, key))),
    has: async (key) => (await unlessMissing(stat(path.join(root, key))))?.isFile() ?? false,
    remove: (key) => rm(path.join(root, key), { force: true }),
  };
}
