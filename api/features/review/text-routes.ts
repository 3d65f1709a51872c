import { isoInstant, pageOf } from '#api/platform/db/queries.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Routes } from '../access/handlers.ts';
import { recordEvent } from '../audit/record.ts';
import { flagsInTexts, waitingTextFlags } from './flags/texts.ts';
import { readOwnFields } from '../members/additions.ts';
import { memberLink } from '../members/present.ts';
import { membersByIds, withMember } from '../members/store.ts';
import { TextFlagRow } from './flags/tables.ts';

export const flaggedTextRoutes = {
  async '/admin/review/texts'({ app, input }) {
    const waiting = waitingTextFlags(app).orderBy(['foundAt', 'memberId']);
    const { results: rows, total } = await waiting.page(...pageOf(input));
    const ids = rows.map(({ memberId }) => memberId);
    const members = await membersByIds(app, ids);
    const ownFields = await readOwnFields(app);
    const profiles = rows.flatMap(({ memberId, foundAt }) => {
      const member = members.find(({ id }) => id === memberId);
      if (!member) return [];
      const link = memberLink(memberId, member);
      const flags = flagsInTexts(member, ownFields);
      return { member: link, version: member.version, flags, at: isoInstant(foundAt) };
    });
    return { profiles, total };
  },

  '/admin/review/clearText': ({ app, staff, input }) =>
    withMember(app, { publicId: input.userId }, async (tx, member) => {
      if (input.version !== member.version) throw new ApiError('STALE_VERSION');
      const cleared = await TextFlagRow.query(tx.db)
        .where({ memberId: member.id, clearedAt: null })
        .patch({ clearedAt: tx.now() });
      if (cleared > 0) await recordEvent(tx, staff, 'textCleared', member);
      return {};
    }),
} satisfies Routes;
