import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { newPublicId } from '../crypto/tokens.ts';
import { errorCode } from '../operator-error.ts';
import type { Storage } from './storage.ts';

export function createDiskStorage(root: string): Storage {
  return {
    async put(key, bytes) {
      const file = path.join(root, key);
      const partial = `${file}.${newPublicId()}.partial`;
      await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
      try {
        await writeFile(partial, bytes, { mode: 0o600, flush: true });
        await rename(partial, file);
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },
    async get(key) {
      try {
        return await readFile(path.join(root, key));
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return null;
        throw error;
      }
    },
    async has(key) {
      try {
        return (await stat(path.join(root, key))).isFile();
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return false;
        throw error;
      }
    },
    remove: (key) => rm(path.join(root, key), { force: true }),
  };
}
