import { STAGES } from '#shared/domain/stages.ts';
import { anyStaff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { body, noInput, required } from '../schema/input.ts';
import { day, decimal, integer, list, oneOf, record } from '../schema/output.ts';
import { date } from '../schema/profile-kinds.ts';

export const dashboardCalls = {
  '/admin/user/getDashboard': {
    method: 'GET',
    summary: "Members, and income in rupees less refunds, in all and on India's today",
    access: anyStaff,
    queryToken: true,
    input: noInput,
    output: record({
      totalUsers: integer,
      totalUsersToday: integer,
      totalIncome: decimal,
      totalIncomeToday: decimal,
      /** Members who have said that they married, and those of them who met on this site. */
      married: integer,
      marriedHere: integer,
      /** Payments that wait for an owner to keep or refund them. */
      flaggedPayments: integer,
      today: day,
    }),
  },
  '/admin/dashboard/trends': {
    method: 'GET',
    summary: 'Figures for each day of a period of up to two years, both ends included',
    access: anyStaff,
    input: body({ from: required(date), to: required(date) }),
    output: record({
      days: list(
        record({
          day,
          signUps: integer,
          income: decimal,
          approved: integer,
          rejected: integer,
          /** Decisions on waiting profiles, and the minutes that those had waited in all. */
          waitedCount: integer,
          waitedMinutes: decimal,
        }),
      ),
      /** Of those who joined in the period, how many reached each stage. */
      funnel: list(record({ stage: oneOf(STAGES), count: integer })),
      /** Today's pending profiles by days waited, with the list filter that finds them. */
      backlog: list(
        record({
          minDays: integer,
          maxDays: integer.nullable(),
          submittedFrom: day.nullable(),
          submittedTo: day,
          count: integer,
        }),
      ),
    }),
  },
} as const satisfies Calls;
