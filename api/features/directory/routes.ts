import { pageOf } from '#api/platform/db/queries.ts';
import type { Routes } from '../access/handlers.ts';
import { presentToStaff } from '../members/present.ts';
import { membersByIds } from '../members/store.ts';
import { sliceOfList } from './page.ts';

export const directoryRoutes = {
  async '/admin/users'({ app, staff, input }) {
    const [page, size] = pageOf(input);
    const { ids, total } = await sliceOfList(app, input, page * size, size);
    const members = await membersByIds(app, ids);
    return { userData: members.map((member) => presentToStaff(app, member, staff)), total };
  },
} satisfies Routes;
