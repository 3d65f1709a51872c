import { dayInIndia } from '#shared/domain/calendar.ts';
import { countRows, type Period } from '#api/platform/db/queries.ts';
import type { Routes } from '../access/handlers.ts';
import { Payment } from '../billing/model.ts';
import { countFlagged, totalsOf } from '../billing/queries.ts';
import { countMembers } from '../directory/queries.ts';
import { marriages } from '../marriages/model.ts';
import { trends } from './trends.ts';

export const dashboardRoutes = {
  async '/admin/user/getDashboard'({ app }) {
    const today = dayInIndia(app.now());
    const incomeIn = async (period: Period) =>
      (await totalsOf(Payment.query(app.db), period)).income;
    return {
      totalUsers: await countMembers(app, {}),
      totalUsersToday: await countMembers(app, { joinedFrom: today, joinedTo: today }),
      totalIncome: await incomeIn({}),
      totalIncomeToday: await incomeIn({ from: today, to: today }),
      married: await countRows(marriages(app)),
      marriedHere: await countRows(marriages(app).where({ met: 'here' })),
      flaggedPayments: await countFlagged(app),
      today,
    };
  },

  '/admin/dashboard/trends': ({ app, input }) => trends(app, input),
} satisfies Routes;
