// In rows, because the question may reach another server than the file did.
import { HOUR } from '#shared/domain/calendar.ts';
import type { UploadProgress } from '#shared/domain/masking.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Services } from '#api/platform/services.ts';

interface Upload {
  memberId: number;
  ticket: string;
}

/** In percent. A smaller one is not worth a write. */
const STEP = 5;

type ProgressRow = Upload & UploadProgress & { startedAt: number };

export const ProgressRow: Table<ProgressRow> = defineTable('upload_progress', {
  key: ['memberId', 'ticket'],
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
  movedByMerge: [],
});

export async function progressOf(scope: Scope, upload: Upload): Promise<UploadProgress | null> {
  const row = await ProgressRow.query(scope.db).findOne(upload);
  return row ? { stage: row.stage, percent: row.percent } : null;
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
  void write(() =>
    ProgressRow.query(app.db).insert(first).onConflict(['memberId', 'ticket']).merge(),
  );
  try {
    return await work((progress) => {
      if (progress.stage === last.stage && progress.percent < last.percent + STEP) return;
      last = progress;
      void write(() => ProgressRow.query(app.db).where(upload).patch(progress));
    });
  } finally {
    await write(() => ProgressRow.query(app.db).where(upload).delete());
  }
}

/** Removes what a server left behind when it died. */
export async function sweepProgress(scope: Scope): Promise<void> {
  await ProgressRow.query(scope.db)
    .where('startedAt', '<', scope.now() - HOUR)
    .delete();
}
