import { countRows } from '#api/platform/db/queries.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import type { Scope } from '#api/platform/services.ts';

/** The whole site's, so every server gives the same. */
export async function jobFigures({ db, now }: Scope) {
  const time = now();
  const jobs = () => db<JobRow>(JobRow.tableName);
  const due = () => jobs().whereNull('failedAt').where('runAt', '<=', time);
  const oldest = await due().orderBy('runAt').first('runAt');
  return {
    waiting: await countRows(due()),
    retrying: await countRows(jobs().whereNotNull('lastErrorAt').whereNull('failedAt')),
    failed: await countRows(jobs().whereNotNull('failedAt')),
    oldestSeconds: oldest ? (time - oldest.runAt) / 1000 : 0,
  };
}
