import { DAY } from '#shared/domain/calendar.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { mergeOrRefuse } from '#api/platform/http/merge-or-refuse.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { Favourite } from '../browsing/models.ts';
import { pairOf } from '../browsing/pairs.ts';
import { visibleMembers } from '../browsing/visibility.ts';
import { withVisible } from '../browsing/with-both-locked.ts';
import { announceChange } from '../inbox/revisions.ts';
import { FavouriteNote, notePurpose, openNote } from './model.ts';

const SAVES: Limit = { name: 'favouriteNote', most: 300, per: DAY };

export const favouriteNoteRoutes = {
  async '/user/notes'({ app, member }) {
    const own = { byId: member.id };
    const rows = await FavouriteNote.query(app.db)
      .where(own)
      .whereIn('memberId', Favourite.query(app.db).select('memberId').where(own));
    const byMember = new Map(rows.map((row) => [row.memberId, row]));
    const notes = (await visibleMembers(app, member, [...byMember.keys()])).map((favourite) => {
      const row = found(byMember.get(favourite.id));
      return {
        userId: favourite.publicId,
        note: openNote(app, row),
        at: isoInstant(row.writtenAt),
      };
    });
    return { notes };
  },

  '/user/notes/save': ({ app, member, input }) =>
    withVisible(app, member, input.userId, async (tx, self, favourite) => {
      const pair = pairOf(self, favourite);
      const row = await FavouriteNote.query(tx.db).findOne(pair);
      const { note: text } = mergeOrRefuse({
        seen: input.seen,
        mine: { note: input.note },
        theirs: { note: row ? openNote(tx, row) : null },
      });
      await announceChange(tx, self);
      if (!text) {
        await FavouriteNote.query(tx.db).where(pair).delete();
        return {};
      }
      if (!(await Favourite.query(tx.db).findOne(pair))) throw new ApiError('NOT_A_FAVOURITE');
      await spend(tx, SAVES, member.id);
      const note = tx.vault.sealText(text, notePurpose(pair));
      await FavouriteNote.query(tx.db)
        .insert({ ...pair, note, writtenAt: tx.now() })
        .onConflict(['byId', 'memberId'])
        .merge(['note', 'writtenAt']);
      return {};
    }),
} satisfies Routes;
