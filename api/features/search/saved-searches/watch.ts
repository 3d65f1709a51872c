import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import type { Scope } from '#api/platform/services.ts';
import { mayBrowse } from '#api/features/members/eligibility.ts';
import { findMember, lockMemberIfAny } from '#api/features/members/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { findNewMatches, SavedSearch } from './model.ts';

const SEARCHES_AT_ONCE = 100;

async function check(scope: Scope, search: SavedSearch) {
  const { id, memberId, checkedAt, openedAt } = search;
  // Whoever is approved while it runs is left for the next check.
  const now = scope.now();
  const viewer = await findMember(scope, { id: memberId });
  const [aboutId] =
    viewer && mayBrowse(viewer, now)
      ? await findNewMatches(scope, viewer, search, { since: checkedAt, limit: 1 })
      : [];

  await transact(scope, async (tx) => {
    const member = await lockMemberIfAny(tx, { id: memberId });
    // Meanwhile it may have been opened, removed, or checked by another server.
    const unchanged = await SavedSearch.query(tx.db)
      .where({ id, checkedAt, openedAt })
      .patch({ checkedAt: now });
    if (!member || !unchanged || aboutId === undefined) return;
    await tell(tx, member, {
      kind: 'newMatches',
      topic: search.publicId,
      detail: search.name,
      aboutId,
    });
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
    for (const search of due) await check(app, search);
    return { againIn: due.length === SEARCHES_AT_ONCE ? 0 : HOUR };
  },
};
