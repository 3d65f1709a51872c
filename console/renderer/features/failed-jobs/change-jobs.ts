import { failedWith } from '#shared/ui/failure.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';

/** A job that is no longer there has succeeded or been discarded, which is no failure. */
export async function changeJobs(change: Promise<unknown>): Promise<void> {
  await change.catch((error: unknown) => {
    if (!failedWith(error, 'NOT_FOUND')) throw error;
  });
  await refreshCalls('/admin/jobs', '/admin/jobs/count');
}
