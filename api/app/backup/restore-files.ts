import { OperatorError } from '#api/platform/operator-error.ts';
import { putAll } from '#api/platform/storage/put-all.ts';
import type { Store } from '#api/platform/storage/storage.ts';
import type { Archive } from './archive-reader.ts';
import type { DiskMap } from './disk-map.ts';
import type { FileCheck } from './file-check.ts';
import { KIND, type Summary } from './format.ts';
import { isSiteFile } from './referenced-files.ts';

/** By key. `wanted` is a file that the restored database refers to, but the backup does not have. */
export type FileOutcomes = DiskMap<'replaced' | 'restored' | 'wanted'>;

const AT_ONCE = 16;

export async function restoreFiles(
  store: Store,
  archive: Archive,
  summary: Summary,
  outcomes: FileOutcomes,
  opens: FileCheck,
) {
  const superseded = new Set(summary.superseded);
  const waiting: { key: string; bytes: Buffer }[] = [];
  for await (const { number, kind, name, body } of archive.frames([KIND.file, KIND.absentFile])) {
    if (superseded.has(number)) continue;
    outcomes.set(name, kind === KIND.file ? 'restored' : 'wanted');
    if (kind !== KIND.file) continue;
    // The storage's own copy cannot be worse than one that does not open.
    if (opens(name, body) || !(await store.has(name))) waiting.push({ key: name, bytes: body });
    if (waiting.length === AT_ONCE) await putAll(store, waiting.splice(0));
  }
  await putAll(store, waiting);
}

/**
 * Erases the files of the replaced site that the restored one has no use for, and checks that its
 * own are there. Returns how many belong to neither: those stay, as they may be another site's.
 */
export async function clearOtherFiles(store: Store, summary: Summary, outcomes: FileOutcomes) {
  let restored = 0;
  let strays = 0;
  for await (const key of store.keys()) {
    const fate = outcomes.get(key);
    if (fate === 'restored') restored += 1;
    else if (fate === 'replaced') await store.remove(key);
    else if (!fate && isSiteFile(key)) strays += 1;
  }
  if (restored !== summary.files) {
    throw new OperatorError(`${store.place} kept ${restored} of the ${summary.files} files.`);
  }
  return strays;
}
