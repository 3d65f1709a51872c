import type { Routes } from '../access/handlers.ts';
import { withMember } from '../members/store.ts';
import { deleteMember } from './delete-member.ts';

export const deletionRoutes = {
  async '/user/deleteUserProfile'({ app, member, credentials }) {
    await withMember(app, member, (tx, self) => deleteMember(tx, self, self));
    credentials.forget('member');
    return {};
  },

  async '/admin/user/delete'({ app, staff, input }) {
    const key = { publicId: input.userId };
    await withMember(app, key, (tx, member) => deleteMember(tx, staff, member, input.reason));
    return {};
  },
} satisfies Routes;
