import type { Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { passSessionOn } from '#api/features/access/member-sessions.ts';
import type { Member } from '#api/features/members/model.ts';
import { withMember } from '#api/features/members/store.ts';
import { withProof } from '#api/features/sms/password-or-code.ts';
import { deleteMember } from './delete-member.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';

export const deletionRoutes = {
  async '/user/deleteUserProfile'(call) {
    const { app, member, credentials, input } = call;
    await requireConfirmedHolder(app, member);
    async function remove(tx: Tx, self: Member) {
      const next = await passSessionOn(tx, call.sessionId, self);
      await deleteMember(tx, self, self);
      return next;
    }
    // Older clients send no password at all. A blank one counts as wrong.
    const hasProof = input.password !== undefined || input.otp !== undefined;
    const token = await (hasProof
      ? withProof(call, input, remove)
      : withMember(app, member, remove));
    if (token) credentials.keep('member', token);
    else credentials.forget('member');
    return { token };
  },

  async '/admin/user/delete'({ app, staff, input }) {
    const key = { publicId: input.userId };
    await withMember(app, key, (tx, member) =>
      deleteMember(tx, staff, member, { note: input.reason }),
    );
    return {};
  },
} satisfies Routes;
