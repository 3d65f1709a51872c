import { JobRow } from '#api/platform/jobs/model.ts';
import type { Scope } from '#api/platform/services.ts';

/** The whole site's, so every server gives the same. */
export async function jobFigures({ db, now }: Scope) {
  const time = now();
  const jobs = () => JobRow.query(db);
  const due = () => jobs().whereNull('failedAt').where('runAt', '<=', time);
  const oldest = await due().orderBy('runAt').select('runAt').first();
  return {
    waiting: await due().resultSize(),
    retrying: await jobs().whereNotNull('lastErrorAt').whereNull('failedAt').resultSize(),
    failed: await jobs().whereNotNull('failedAt').resultSize(),
    oldestSeconds: oldest ? (time - oldest.runAt) / 1000 : 0,
  };
}
