import { ApiError } from '#api/platform/http/api-error.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { announceChange } from '../inbox/revisions.ts';
import { namedMember, withMember } from '#api/features/members/store.ts';
import { Favourite } from './models.ts';
import { NEWEST_FIRST, pairOf } from './pairs.ts';
import { profilesById } from './present.ts';
import { visibleIds } from './visibility.ts';
import { withVisible } from './with-both-locked.ts';

const MOST_FAVOURITES = 200;

export const favouriteRoutes = {
  async '/user/favourites'({ app, member }) {
    const ids = await Favourite.query(app.db)
      .where({ byId: member.id })
      .orderBy(NEWEST_FIRST)
      .pluck('memberId');
    const profiles = await profilesById(app, member, await visibleIds(app, member, ids));
    return { userData: [...profiles.values()] };
  },

  '/user/favourites/add': ({ app, member, input }) =>
    withVisible(app, member, input.userId, async (tx, _self, favourite) => {
      const kept = await Favourite.query(tx.db).where({ byId: member.id }).pluck('memberId');
      if (kept.includes(favourite.id)) return { added: false };
      // Hidden ones do not count: the member cannot see them to remove them.
      if ((await visibleIds(tx, member, kept)).length >= MOST_FAVOURITES) {
        throw new ApiError('FAVOURITES_FULL', { values: { most: MOST_FAVOURITES } });
      }
      await Favourite.query(tx.db).insert({ ...pairOf(member, favourite), createdAt: tx.now() });
      await announceChange(tx, member);
      return { added: true };
    }),

  async '/user/favourites/remove'({ app, member, input }) {
    const favourite = await namedMember(app, input.userId);
    await withMember(app, member, async (tx) => {
      await Favourite.query(tx.db).where(pairOf(member, favourite)).delete();
      await announceChange(tx, member);
    });
    return {};
  },
} satisfies Routes;
