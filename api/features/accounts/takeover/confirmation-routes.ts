import { isoInstant, pageOf } from '#api/platform/db/queries.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { staffNames } from '#api/features/access/models.ts';
import { Confirmation, confirmationsOf } from '#api/features/members/confirmations.ts';
import { memberLinks } from '#api/features/members/present.ts';
import { lockMember, namedMember, withMember } from '#api/features/members/store.ts';
import { confirmHolder, mayAnswer, shutHolderOut } from './confirm.ts';

export const confirmationRoutes = {
  async '/user/confirmation'({ app, member }) {
    const waiting = await confirmationsOf(app, member).first();
    if (!waiting) return { waiting: null };
    return { waiting: { wantedMobile: waiting.wantedMobile, wantedEmail: waiting.wantedEmail } };
  },

  async '/admin/confirmations'({ app, staff, input }) {
    const which = input.userId ? { memberId: (await namedMember(app, input.userId)).id } : {};
    const { results: rows, total } = await Confirmation.query(app.db)
      .where(which)
      .orderBy(['openedAt', 'memberId'])
      .page(...pageOf(input));
    const [linkTo, nameOf] = [await memberLinks(app, rows), await staffNames(app)];
    const confirmations = rows.map((row) => ({
      member: linkTo(row.memberId),
      kind: row.kind === 'both' ? 'takeover' : row.kind,
      openedAt: isoInstant(row.openedAt),
      through: row.staffIds.map(nameOf),
      phones: row.record.phones,
      wantedMobile: row.wantedMobile,
      wantedEmail: row.wantedEmail,
      mayAnswer: mayAnswer(staff, row),
    }));
    return { confirmations, total };
  },

  '/admin/confirmations/answer': ({ app, staff, input }) =>
    withMember(app, { publicId: input.userId }, async (tx, member) => {
      const waiting = await Confirmation.query(tx.db).findById(member.id);
      // Someone else may have got in by a new code since the family was rung.
      if (!waiting || isoInstant(waiting.openedAt) !== input.openedAt)
        throw new ApiError('NOTHING_TO_CONFIRM');
      const bySameCode = await Confirmation.query(tx.db)
        .findByIds(member.sharesWith)
        .where({ kind: 'signIn', openedAt: waiting.openedAt });
      const settle = input.answer === 'family' ? confirmHolder : shutHolderOut;
      for (const each of [waiting, ...bySameCode]) {
        if (!mayAnswer(staff, each)) throw new ApiError('NEEDS_SECOND_PERSON');
        await settle(tx, staff, await lockMember(tx, { id: each.memberId }), each);
      }
      return {};
    }),
} satisfies Routes;
