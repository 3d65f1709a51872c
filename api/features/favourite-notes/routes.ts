import { DAY } from '#shared/domain/calendar.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '../access/handlers.ts';
import { favourites, pairOf } from '../browsing/pairs.ts';
import { visibleMember, visibleMembers } from '../browsing/visibility.ts';
import { withMember } from '../members/store.ts';
import { favouriteNotes, notePurpose, openNote } from './model.ts';

const SAVES: Limit = { name: 'favouriteNote', most: 300, per: DAY };

export const favouriteNoteRoutes = {
  async '/user/notes'({ app, member }) {
    const own = { byId: member.id };
    const rows = await favouriteNotes(app)
      .where(own)
      .whereIn('memberId', favourites(app).select('memberId').where(own));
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
    withMember(app, member, async (tx) => {
      const pair = pairOf(member, await visibleMember(tx, member, input.userId));
      if (!input.note) {
        await favouriteNotes(tx).where(pair).delete();
        return {};
      }
      if (!(await favourites(tx).where(pair).first())) throw new ApiError('NOT_A_FAVOURITE');
      await spend(tx, SAVES, member.id);
      const note = tx.vault.sealText(input.note, notePurpose(pair));
      await favouriteNotes(tx)
        .insert({ ...pair, note, writtenAt: tx.now() })
        .onConflict(['byId', 'memberId'])
        .merge(['note', 'writtenAt']);
      return {};
    }),
} satisfies Routes;
