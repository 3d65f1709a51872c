import { setImmediate as nextTurn } from 'node:timers/promises';
import { pageOf } from '#api/platform/db/queries.ts';
import type { Routes } from '../access/handlers.ts';
import { Member } from '../members/model.ts';
import { presentToStaff } from '../members/present.ts';
import { membersByIds } from '../members/store.ts';
import { sliceOfList } from './page.ts';
import { selectedIds } from './selection.ts';

const IDS_PER_QUERY = 2000;

export const directoryRoutes = {
  async '/admin/users'({ app, staff, input }) {
    const [page, size] = pageOf(input);
    const { ids, total } = await sliceOfList(app, input, page * size, size);
    const members = await membersByIds(app, ids);
    return { userData: members.map((member) => presentToStaff(app, member, staff)), total };
  },

  async '/admin/users/ids'({ app, input }) {
    const ids = await selectedIds(app, input);
    const userIds: string[] = [];
    for (let from = 0; from < ids.length; from += IDS_PER_QUERY) {
      const some = Member.knexTable(app.db).whereIn('id', ids.slice(from, from + IDS_PER_QUERY));
      userIds.push(...(await some.orderBy('id').pluck('publicId')));
      await nextTurn();
    }
    return { userIds };
  },
} satisfies Routes;
