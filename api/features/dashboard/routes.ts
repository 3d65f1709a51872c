import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Routes } from '../access/handlers.ts';
import { incomeOf, paymentsIn } from '../billing/queries.ts';
import { countMembers } from '../directory/queries.ts';
import { trends } from './trends.ts';

export const dashboardRoutes = {
  async '/admin/user/getDashboard'({ app }) {
    const today = dayInIndia(app.now());
    return {
      totalUsers: await countMembers(app, {}),
      totalUsersToday: await countMembers(app, { joinedFrom: today, joinedTo: today }),
      totalIncome: await incomeOf(paymentsIn(app, {})),
      totalIncomeToday: await incomeOf(paymentsIn(app, { from: today, to: today })),
      today,
    };
  },

  '/admin/dashboard/trends': ({ app, input }) => trends(app, input),
} satisfies Routes;
