import { transact } from '#api/platform/db/transact.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { actOnJob, discardGivenUp, retryAll } from './commands.ts';
import { countFailing, failedJobsPage } from './queries.ts';

export const failedJobRoutes = {
  '/admin/jobs': ({ app, input }) => failedJobsPage(app, input),

  '/admin/jobs/count': async ({ app }) => ({ count: await countFailing(app) }),

  async '/admin/jobs/retry'({ app, staff, input }) {
    await transact(app, (tx) => actOnJob(tx, staff, 'jobsRetried', input.jobId));
    return {};
  },

  async '/admin/jobs/discard'({ app, staff, input }) {
    await transact(app, (tx) => actOnJob(tx, staff, 'jobsDiscarded', input.jobId));
    return {};
  },

  '/admin/jobs/retryAll': async ({ app, staff }) => ({ count: await retryAll(app, staff) }),

  '/admin/jobs/discardGivenUp': async ({ app, staff }) => ({
    count: await discardGivenUp(app, staff),
  }),
} satisfies Routes;
