import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { KEEP_UNUSED_FILES } from '#shared/domain/uploads.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Confirmation } from '#api/features/members/confirmations.ts';
import { heldMemberIds, isOnHold } from '#api/features/members/legal-holds.ts';
import type { Member } from '../members/model.ts';
import { changeMember, forEachDue, lockMemberIfAny, type MemberChange } from '../members/store.ts';
import { storageKeys, StoredFile } from './model.ts';
import { sweepProgress } from './upload-progress.ts';

/** The law has an intermediary keep what it removes for this long. */
const KEEP_REMOVED = 180 * DAY;

/** `changeMember` for a change that may take files into use or out of it. */
export async function changeMemberFiles(tx: Tx, before: Member, change: MemberChange) {
  const member = await changeMember(tx, before, change);
  const { photos, shownPhotos, documentFront, documentBack } = member;
  const used = [...photos, ...shownPhotos, documentFront, documentBack].filter((id) => id !== null);
  const own = () => StoredFile.query(tx.db).where({ memberId: member.id });
  await own().whereIn('publicId', used).patch({ unusedSince: null });
  await own()
    .whereNotIn('publicId', used)
    .whereNull('unusedSince')
    .patch({ unusedSince: tx.now() });
  const dropped = before.photos.filter((id) => !photos.includes(id));
  const added = photos.filter((id) => !before.photos.includes(id));
  if (dropped.length > 0) await own().whereIn('publicId', dropped).patch({ droppedAt: tx.now() });
  if (added.length > 0) await own().whereIn('publicId', added).patch({ droppedAt: null });
  return member;
}

export const eraseBytes = defineJob<string[]>('files.erase', async ({ storage }, keys) => {
  for (const key of keys) await storage.remove(key);
});

/** The files are out of reach as soon as this commits; a job erases their bytes. */
export async function eraseFiles(tx: Tx, files: StoredFile[]): Promise<void> {
  if (files.length === 0) return;
  await StoredFile.query(tx.db)
    .delete()
    .findByIds(files.map(({ id }) => id));
  await eraseBytes.enqueue(tx, files.flatMap(storageKeys));
}

const staleFiles = ({ db, now }: Scope) =>
  StoredFile.query(db)
    .where('unusedSince', '<', now() - KEEP_UNUSED_FILES)
    .where(
      (file) => void file.whereNull('removedAt').orWhere('removedAt', '<', now() - KEEP_REMOVED),
    );

export const sweepFiles = defineBatchedRoutine('files.sweep', HOUR, async (app) => {
  await sweepProgress(app);
  const owners = staleFiles(app)
    .distinct()
    .whereNotIn('memberId', heldMemberIds(app))
    // Shutting a holder out brings back the files that they replaced.
    .whereNotIn('memberId', Confirmation.query(app.db).select('memberId'));
  return forEachDue(app, owners, async (tx, memberId) => {
    // Under the member's lock, so that no file is taken into use as it goes.
    await lockMemberIfAny(tx, { id: memberId });
    if (await isOnHold(tx, memberId)) return;
    await eraseFiles(tx, await staleFiles(tx).where({ memberId }));
  });
});
