import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import type { Tx } from '#api/platform/services.ts';
import { mayBrowse } from '#api/features/members/eligibility.ts';
import { lockMemberIfAny } from '#api/features/members/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { findNewMatches, SavedSearch } from './model.ts';

const SEARCHES_AT_ONCE = 100;

async function check(tx: Tx, { id, memberId, checkedAt }: SavedSearch) {
  const member = await lockMemberIfAny(tx, { id: memberId });
  // Meanwhile it may have been opened, removed, or checked by another server.
  const search = await SavedSearch.query(tx.db).findOne({ id, checkedAt });
  if (!member || !search) return;
  await SavedSearch.query(tx.db).where({ id }).patch({ checkedAt: tx.now() });
  if (!mayBrowse(member, tx.now())) return;

  const [match] = await findNewMatches(tx, member, search, { since: checkedAt, limit: 1 });
  if (!match) return;
  await tell(tx, member, {
    kind: 'newMatches',
    topic: search.publicId,
    detail: search.name,
    aboutId: match.memberId,
  });
}

/** Runs each saved search once a day. `checkedAt` is the cursor. */
export const watchSavedSearches: Runnable = {
  kind: 'savedSearches.watch',
  routine: true,
  async run(app) {
    const due = await SavedSearch.query(app.db)
      .where('checkedAt', '<=', app.now() - DAY)
      .orderBy('checkedAt')
      .limit(SEARCHES_AT_ONCE);
    for (const search of due) await transact(app, (tx) => check(tx, search));
    return { againIn: due.length === SEARCHES_AT_ONCE ? 0 : HOUR };
  },
};
