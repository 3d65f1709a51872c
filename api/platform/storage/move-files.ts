import type { Config } from '../config/config.ts';
import { OperatorError } from '../operator-error.ts';
import { openFolder } from './open-storage.ts';
import type { Store } from './storage.ts';

const AT_ONCE = 8;

export async function isEmpty(store: Store): Promise<boolean> {
  const { done } = await store.keys()[Symbol.asyncIterator]().next();
  return done === true;
}

export const FILES_TO_MOVE =
  'DATA_DIR still holds files, but the site uses a bucket. Stop it, and run `sobat files move-to-s3`.';

export const hasFilesToMove = async ({ s3, dataDir }: Pick<Config, 'dataDir'> & Partial<Config>) =>
  Boolean(s3) && !(await isEmpty(openFolder(dataDir)));

/** False if `to` has other bytes under the key. They may be newer, so both files are left alone. */
async function moveFile(from: Store, to: Store, key: string): Promise<boolean> {
  const bytes = await from.get(key);
  if (!bytes) return true;
  const there = await to.get(key);
  if (there && !there.equals(bytes)) return false;
  if (!there) {
    await to.put(key, bytes);
    if (!(await to.get(key))?.equals(bytes)) {
      throw new OperatorError(`${to.place} did not give back ${key} as it was sent.`);
    }
  }
  await from.remove(key);
  return true;
}

/** A file leaves `from` only once it has been read back from `to`, so this is safe to cut short. */
export async function moveFiles(from: Store, to: Store, onMoved?: (count: number) => void) {
  const keys = from.keys();
  const differing: string[] = [];
  let moved = 0;

  // The lanes share one iterator, so the first to fail ends them all.
  async function lane() {
    for await (const key of keys) {
      if (await moveFile(from, to, key)) {
        moved += 1;
        onMoved?.(moved);
      } else differing.push(key);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, lane));
  for (const outcome of lanes) if (outcome.status === 'rejected') throw outcome.reason;
  return { moved, differing };
}
