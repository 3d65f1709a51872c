// In rows, because the question may reach another server than the file did.
import { HOUR } from '#shared/domain/calendar.ts';
import type { UploadProgress } from '#shared/domain/masking.ts';
import type { Scope, Services } from '#api/platform/services.ts';

interface Upload {
  memberId: number;
  ticket: string;
}

/** In percent. A smaller one is not worth a write. */
const STEP = 5;

const rows = ({ db }: Scope) =>
  db<Upload & UploadProgress & { startedAt: number }>('upload_progress');

export async function progressOf(scope: Scope, upload: Upload): Promise<UploadProgress | null> {
  return (await rows(scope).where(upload).first('stage', 'percent')) ?? null;
}

/** Publishes what `work` reports, for as long as it runs. The work never waits or fails for that. */
export async function withProgress<T>(
  app: Services,
  upload: Upload,
  work: (report: (progress: UploadProgress) => void) => Promise<T>,
): Promise<T> {
  let last: UploadProgress = { stage: 'waiting', percent: 0 };
  let writes: Promise<unknown> = Promise.resolve();
  const write = (query: () => PromiseLike<unknown>) =>
    (writes = writes
      .then(query)
      .catch((err: unknown) => app.log.warn({ err }, 'progress not kept')));

  const first = { ...upload, ...last, startedAt: app.now() };
  void write(() => rows(app).insert(first).onConflict(['memberId', 'ticket']).merge());
  try {
    return await work((progress) => {
      if (progress.stage === last.stage && progress.percent < last.percent + STEP) return;
      last = progress;
      void write(() => rows(app).where(upload).update(progress));
    });
  } finally {
    await write(() => rows(app).where(upload).delete());
  }
}

/** Removes what a server left behind when it died. */
export async function sweepProgress(scope: Scope): Promise<void> {
  await rows(scope)
    .where('startedAt', '<', scope.now() - HOUR)
    .delete();
}
