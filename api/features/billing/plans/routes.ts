import { transact } from '#api/platform/db/transact.ts';
import { allPlans } from '#api/platform/stored-plans.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { retirePlan, savePlan } from './change.ts';

export const planRoutes = {
  '/admin/plans': async ({ app }) => ({ plans: await allPlans(app) }),

  '/admin/plans/save': ({ app, staff, input }) => transact(app, (tx) => savePlan(tx, staff, input)),

  '/admin/plans/retire': ({ app, staff, input }) =>
    transact(app, (tx) => retirePlan(tx, staff, input)),
} satisfies Routes;
