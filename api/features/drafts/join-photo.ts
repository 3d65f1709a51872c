import { MAX_PHOTOS } from '#shared/domain/uploads.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { ERASED } from './end.ts';
import { giveFiles } from './files.ts';
import { Draft, DraftFile } from './model.ts';

/** The draft that a photo was sent beside, if it has room and no clerk has it open. */
export async function ownerOfPhoto({ db, now }: Scope, { besideId }: Draft) {
  const find = (id: number | null) => Draft.query(db).findOne({ id }).forUpdate();
  const beside = await find(besideId);
  const owner = beside?.state === 'joined' ? await find(beside.besideId) : beside;
  if (owner?.state !== 'ready' || (owner.claimedUntil ?? 0) > now()) return undefined;
  const photos = DraftFile.query(db).where({ draftId: owner.id }).whereNot({ holds: 'reading' });
  return (await photos.resultSize()) < MAX_PHOTOS ? owner : undefined;
}

export async function joinAsPhoto(tx: Tx, photo: Draft, fileId: string): Promise<void> {
  const owner = await ownerOfPhoto(tx, photo);
  // The next try keeps it as a draft of its own.
  if (!owner) throw new Error('The draft that the photo was sent beside has just been opened.');
  await giveFiles(tx, [fileId], owner.id);
  await Draft.query(tx.db)
    .findById(photo.id)
    .patch({ ...ERASED, state: 'joined', besideId: owner.id });
  await Draft.query(tx.db).where({ besideId: photo.id }).patch({ besideId: owner.id });
}
