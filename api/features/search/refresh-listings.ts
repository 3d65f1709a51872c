import { HOUR } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import { LISTING_REVISION, ListingRow } from '../members/listing.ts';
import { Member } from '../members/model.ts';
import { relist } from '../members/search-tables.ts';

const BATCH = 200;

/** Works out again the listings that an earlier version wrote, a batch at a time, while serving. */
export const refreshListings = defineBatchedRoutine('listings.refresh', HOUR, async (app) => {
  const ids = await ListingRow.query(app.db)
    .where('revision', '<', LISTING_REVISION)
    .limit(BATCH)
    .pluck('memberId');
  if (ids.length === 0) return false;

  await transact(app, async (tx) => {
    const members = await Member.query(tx.db).whereIn('id', ids).orderBy('id').forUpdate();
    for (const member of members) await relist(tx, member);
  });
  return true;
});
