import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { renewalDue } from './renewal.ts';
import { dismissSteps, stepsLeft } from './steps.ts';

async function presentSetup(scope: Scope) {
  const due = await renewalDue(scope);
  return {
    steps: await stepsLeft(scope),
    renewal: due && { dueOn: due.dueOn, isOverdue: due.daysLeft < 0 },
  };
}

export const setupRoutes = {
  '/admin/setup': ({ app }) => presentSetup(app),

  async '/admin/setup/dismiss'({ app, input }) {
    await transact(app, (tx) => dismissSteps(tx, input.steps));
    return presentSetup(app);
  },
} satisfies Routes;
