import { setTimeout as sleep } from 'node:timers/promises';
import type { Middleware } from 'koa';
import { markStopping } from '#api/features/site/monitoring/readiness.ts';
import { watchKey } from '#api/platform/crypto/keyring.ts';
import { createWorker } from '#api/platform/jobs/worker.ts';
import type { Services } from '#api/platform/services.ts';
import { createNightlyBackups } from './backup/nightly/schedule.ts';
import { jobs } from './jobs.ts';
import { startServer } from './server.ts';

/** Goes on serving for a while, so that a load balancer can notice and send people elsewhere. */
async function drain(app: Services) {
  markStopping(app);
  app.log.info('stopping');
  await sleep(app.config.drainSeconds * 1000);
}

/** Serves, runs jobs and makes backups. `stopped` comes once a signal has arrived and work under way is done. */
export async function runSite(app: Services, extra?: Middleware[]) {
  const worker = await createWorker(app, jobs);
  const server = await startServer(app, extra);
  const backups = createNightlyBackups(app);
  worker.start();
  backups.start();
  const signal = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  const key = watchKey(app.db, app.vault);
  const stopped = Promise.race([signal.then(() => drain(app)), key.replaced]).finally(async () => {
    key.stop();
    await Promise.all([server.close(), worker.stop(), backups.stop()]);
  });
  return { url: server.url, stopped };
}
