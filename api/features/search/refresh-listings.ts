import { HOUR } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import { LISTING_REVISION, listingOf } from '../members/listing.ts';
import { Member } from '../members/model.ts';

const BATCH = 200;

/** Works out again the listings that an earlier version wrote, a batch at a time, while serving. */
export const refreshListings: Runnable = {
  kind: 'listings.refresh',
  routine: true,
  async run(app) {
    const ids = await app
      .db<{ memberId: number; revision: number }>('listings')
      .where('revision', '<', LISTING_REVISION)
      .limit(BATCH)
      .pluck('memberId');
    if (ids.length === 0) return { againIn: HOUR };

    await transact(app, async ({ db }) => {
      for (const member of await Member.query(db).whereIn('id', ids).orderBy('id').forUpdate()) {
        const row = db('listings').where({ memberId: member.id });
        const listing = listingOf(member);
        await (listing ? row.update(listing) : row.delete());
      }
    });
    return { againIn: 0 };
  },
};
