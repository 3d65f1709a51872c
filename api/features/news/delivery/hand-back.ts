import { transact } from '#api/platform/db/transact.ts';
import { enqueue, finishEarly, type Attempt } from '#api/platform/jobs/job.ts';
import type { Scope } from '#api/platform/services.ts';
import { NEWS_JOB, type QueuedNews } from '#api/features/notifications/tell.ts';

/** Ends a channel's job, and gives its news back to `routeNews`. */
export const handBack = (scope: Scope, attempt: Attempt, queued: QueuedNews, delay = 0) =>
  transact(scope, async (tx) => {
    if (await finishEarly(tx, attempt)) await enqueue(tx, NEWS_JOB, queued, { delay });
  });
