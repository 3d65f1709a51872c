import { isoInstant, pageOf } from '#api/platform/db/queries.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Routes } from '../access/handlers.ts';
import { recordEvent } from '../audit/record.ts';
import { flagsInTexts, waitingTextFlags } from './flags/texts.ts';
import { memberLinks } from '../members/present.ts';
import { membersByIds, withMember } from '../members/store.ts';
import { TextFlagRow } from './flags/tables.ts';

export const flaggedTextRoutes = {
  async '/admin/review/texts'({ app, input }) {
    const [page, size] = pageOf(input);
    const rows = await waitingTextFlags(app)
      .orderBy(['foundAt', 'memberId'])
      .offset(page * size)
      .limit(size);
    const ids = rows.map(({ memberId }) => memberId);
    const members = await membersByIds(app, ids);
    const linkTo = await memberLinks(app, ids);
    const profiles = rows.flatMap(({ memberId, foundAt }) => {
      const member = members.find(({ id }) => id === memberId);
      if (!member) return [];
      const flags = flagsInTexts(member);
      return { member: linkTo(memberId), version: member.version, flags, at: isoInstant(foundAt) };
    });
    return { profiles, total: await waitingTextFlags(app).resultSize() };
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
