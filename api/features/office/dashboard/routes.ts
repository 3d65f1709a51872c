import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Period } from '#api/platform/db/queries.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { rupees } from '#api/features/billing/amounts.ts';
import { countFlagged, talliedFees } from '#api/features/billing/queries.ts';
import { countAllMembers, tallyOf } from '#api/features/tallies/read.ts';
import { trends } from './trends.ts';

export const dashboardRoutes = {
  async '/admin/user/getDashboard'({ app }) {
    const today = dayInIndia(app.now());
    async function incomeIn(period: Period) {
      const { received, refunded } = await talliedFees(app, period);
      return rupees(received - refunded);
    }
    return {
      totalUsers: await countAllMembers(app),
      totalUsersToday: (await tallyOf(app, 'joined', { from: today, to: today })).count,
      totalIncome: await incomeIn({}),
      totalIncomeToday: await incomeIn({ from: today, to: today }),
      married: (await tallyOf(app, 'married', {})).count,
      marriedHere: (await tallyOf(app, 'married', { method: 'here' })).count,
      flaggedPayments: await countFlagged(app),
      today,
    };
  },

  '/admin/dashboard/trends': ({ app, input }) => trends(app, input),
} satisfies Routes;
