import { newPublicId } from '#api/platform/crypto/tokens.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import { eraseBytes } from '../media/file-use.ts';
import { documentKey } from '../media/model.ts';
import { DraftFile } from './model.ts';

/** The file is no draft's until `giveFiles`. Its row comes first, so that the sweep can erase it. */
export async function storeFile(app: Services, holds: DraftFile['holds'], bytes: Buffer) {
  const publicId = newPublicId();
  const row = { publicId, type: 'document', holds, unusedSince: app.now() } as const;
  await DraftFile.query(app.db).insert(row);
  const key = documentKey(publicId);
  await app.storage.put(key, app.vault.seal(bytes, key));
  return publicId;
}

/** `null` if it has been erased, or no longer opens. */
export async function openFile({ storage, vault }: Services, publicId: string) {
  const key = documentKey(publicId);
  const sealed = await storage.get(key);
  try {
    return sealed && vault.open(sealed, key);
  } catch {
    return null;
  }
}

export async function giveFiles({ db }: Tx, publicIds: string[], draftId: number) {
  await DraftFile.query(db).whereIn('publicId', publicIds).patch({ draftId, unusedSince: null });
}

/** They are out of reach as soon as this commits; a job erases their bytes. */
export async function eraseDraftFiles(tx: Tx, publicIds: string[]): Promise<void> {
  if (publicIds.length === 0) return;
  await DraftFile.query(tx.db).whereIn('publicId', publicIds).delete();
  await eraseBytes.enqueue(tx, publicIds.map(documentKey));
}
