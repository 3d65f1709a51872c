import type { Routes } from '../access/handlers.ts';
import { presentToStaff } from '../members/present.ts';
import { membersByIds } from '../members/store.ts';
import { pageOfMembers } from './page.ts';
import { withListDefaults } from './queries.ts';

export const directoryRoutes = {
  async '/admin/users'({ app, staff, input }) {
    const { ids, total } = await pageOfMembers(app, withListDefaults(input));
    const members = await membersByIds(app, ids);
    return { userData: members.map((member) => presentToStaff(app, member, staff)), total };
  },
} satisfies Routes;
