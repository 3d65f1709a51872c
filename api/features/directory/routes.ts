import { pageOf } from '#api/platform/db/queries.ts';
import type { Routes } from '../access/handlers.ts';
import { presentToStaff } from '../members/present.ts';
import { membersByIds } from '../members/store.ts';
import { sortedMembers } from './queries.ts';

export const directoryRoutes = {
  async '/admin/users'({ app, staff, input }) {
    // Ids first: sorting and skipping whole rows is what makes a long list slow.
    const { results, total } = await sortedMembers(app, input)
      .select('id')
      .page(...pageOf(input));
    const members = await membersByIds(
      app,
      results.map(({ id }) => id),
    );
    return { userData: members.map((member) => presentToStaff(app, member, staff)), total };
  },
} satisfies Routes;
