import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import type { Member } from '#api/features/members/model.ts';
import { namedMember, withMember } from '#api/features/members/store.ts';
import { NotificationRow } from '#api/features/notifications/store.ts';
import { filteredPage } from '../browsing/filtered-page.ts';
import { pairOf, type Pair } from '../browsing/pairs.ts';
import { profilesById } from '../browsing/present.ts';
import { visibleIds } from '../browsing/visibility.ts';
import { withVisible } from '../browsing/with-both-locked.ts';
import { announceChange } from '../inbox/revisions.ts';
import { Dismissal } from './model.ts';

/** Every search reads them all. */
const MOST_DISMISSALS = 2000;

/** A full list forgets those who have left, because the member cannot see them to remove them. */
async function makeRoom(tx: Tx, member: Member, dismissed: number[]) {
  const visible = await visibleIds(tx, member, dismissed);
  if (visible.length >= MOST_DISMISSALS) {
    throw new ApiError('NOT_INTERESTED_FULL', { values: { most: MOST_DISMISSALS } });
  }
  await Dismissal.query(tx.db).where({ byId: member.id }).whereNotIn('memberId', visible).delete();
}

export const dismissalRoutes = {
  async '/user/notInterested'({ app, member, input: { cursor } }) {
    const { page, nextCursor } = await filteredPage(
      {
        rows: () => Dismissal.knexTable(app.db).where({ byId: member.id }),
        idColumn: 'memberId',
        async shown(rows: Pair[]) {
          const all = rows.map(({ memberId, createdAt }) => ({ id: memberId, createdAt }));
          const ids = all.map(({ id }) => id);
          const visible = await visibleIds(app, member, ids);
          return all.filter(({ id }) => visible.includes(id));
        },
      },
      { cursor, pageSize: SEARCH_PAGE_SIZE },
    );
    const ids = page.map(({ id }) => id);
    return { userData: [...(await profilesById(app, member, ids)).values()], nextCursor };
  },

  '/user/notInterested/add': ({ app, member, input }) =>
    withVisible(app, member, input.userId, async (tx, self, other) => {
      const dismissed = await Dismissal.query(tx.db).where({ byId: self.id }).pluck('memberId');
      if (dismissed.includes(other.id)) return {};
      if (dismissed.length >= MOST_DISMISSALS) await makeRoom(tx, self, dismissed);
      await Dismissal.query(tx.db).insert({ ...pairOf(self, other), createdAt: tx.now() });
      // A saved search's news of this profile would otherwise still reach the digest.
      await NotificationRow.query(tx.db)
        .where({ memberId: self.id, kind: 'newMatches', aboutId: other.id })
        .delete();
      await announceChange(tx, self);
      return {};
    }),

  '/user/notInterested/remove': ({ app, member, input: { userId: publicId } }) =>
    withMember(app, member, async (tx) => {
      const other = await namedMember(tx, publicId);
      await Dismissal.query(tx.db).where(pairOf(member, other)).delete();
      await announceChange(tx, member);
      return {};
    }),
} satisfies Routes;
