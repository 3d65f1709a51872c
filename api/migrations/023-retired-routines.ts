import type { Knex } from 'knex';

const ROUTINES = ['files.mask', 'receipts.catchUp', 'review.catchUp', 'review.catchUpOnPrints'];
const THEIR_CURSORS = ['indexedMembers', 'indexedPictures'];

/** No server runs these routines any more, so their rows would count as late for ever. */
export async function up(db: Knex): Promise<void> {
  await db('jobs').whereIn('kind', ROUTINES).delete();
  await db('settings').whereIn('name', THEIR_CURSORS).delete();
}
