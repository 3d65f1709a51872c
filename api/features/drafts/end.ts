import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { DRAFT_LIMITS } from '#shared/domain/drafts.ts';
import { KEEP_UNUSED_FILES } from '#shared/domain/uploads.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Tx } from '#api/platform/services.ts';
import { eraseDraftFiles } from './files.ts';
import { Draft, DraftFile, queuedDrafts } from './model.ts';

/** A chat is exported from its start every time, so what has been dealt with is known for long. */
const KEEP_DIGEST = 365 * DAY;
const SWEPT_AT_ONCE = 200;

export const ERASED = { summary: null, text: null, claimedUntil: null };

const withTheirPhotos = (tx: Tx, ids: number[]) =>
  Draft.query(tx.db)
    .whereIn('id', ids)
    .orWhere((photos) => void photos.where({ state: 'joined' }).whereIn('besideId', ids));

const eraseFilesOf = async (tx: Tx, ids: number[]) =>
  eraseDraftFiles(tx, await DraftFile.query(tx.db).whereIn('draftId', ids).pluck('publicId'));

/** The drafts must be in the queue, and locked. */
export async function discardDrafts(tx: Tx, ids: number[]): Promise<void> {
  await withTheirPhotos(tx, ids).patch({ ...ERASED, state: 'discarded' });
  await eraseFilesOf(tx, ids);
}

/** A draft that no one checked in time is forgotten altogether, so it can be sent again. */
export const sweepDrafts = defineBatchedRoutine('drafts.sweep', HOUR, (app) =>
  transact(app, async (tx) => {
    const overdue = await queuedDrafts(tx)
      .where('at', '<=', tx.now() - DRAFT_LIMITS.days * DAY)
      .limit(SWEPT_AT_ONCE)
      .forUpdate()
      .pluck('id');
    await withTheirPhotos(tx, overdue).delete();
    await eraseFilesOf(tx, overdue);

    const unused = await DraftFile.query(tx.db)
      .where('unusedSince', '<', tx.now() - KEEP_UNUSED_FILES)
      .limit(SWEPT_AT_ONCE)
      .pluck('publicId');
    await eraseDraftFiles(tx, unused);
    await Draft.query(tx.db)
      .whereIn('state', ['accepted', 'discarded', 'joined'])
      .where('at', '<', tx.now() - KEEP_DIGEST)
      .delete();
    return overdue.length === SWEPT_AT_ONCE || unused.length === SWEPT_AT_ONCE;
  }),
);
