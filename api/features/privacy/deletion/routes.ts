import type { Routes } from '#api/features/access/handlers.ts';
import { confirmPassword } from '#api/features/access/passwords.ts';
import { withMember } from '#api/features/members/store.ts';
import { deleteMember } from './delete-member.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';

export const deletionRoutes = {
  async '/user/deleteUserProfile'(call) {
    const { app, member, credentials, input } = call;
    await requireConfirmedHolder(app, member);
    // Older clients send no password at all. A blank one counts as wrong.
    if (input.password !== undefined) {
      await confirmPassword(call, member, 'password', input.password ?? '');
    }
    await withMember(app, member, (tx, self) => deleteMember(tx, self, self));
    credentials.forget('member');
    return {};
  },

  async '/admin/user/delete'({ app, staff, input }) {
    const key = { publicId: input.userId };
    await withMember(app, key, (tx, member) =>
      deleteMember(tx, staff, member, { note: input.reason }),
    );
    return {};
  },
} satisfies Routes;
