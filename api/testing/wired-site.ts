import type { Middleware } from 'koa';
import { jobs as everyJob } from '#api/app/jobs.ts';
import { openSite } from '#api/app/open-site.ts';
import { startServer } from '#api/app/server.ts';
import type { Config } from '#api/platform/config/config.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import { createWorker } from '#api/platform/jobs/worker.ts';
import type { Services } from '#api/platform/services.ts';
import { sharedDecoder } from './shared-decoder.ts';

interface Parts {
  given: Partial<Services>;
  extra?: Middleware[];
  jobs?: readonly Runnable[];
}

/** No test reaches a real push service. */
const fetchPushService = () => Promise.resolve(new Response(null, { status: 201 }));

/** A listening server in this process, and a worker that has not been started. */
export async function wireSite(config: Config, { given, extra, jobs = everyJob }: Parts) {
  const site = await openSite(config, { decoder: sharedDecoder, fetchPushService, ...given });
  const server = await startServer(site.app, extra);
  const worker = await createWorker(site.app, jobs);

  async function close() {
    await Promise.all([server.close(), worker.stop()]);
    await site.close();
  }
  return { app: site.app, url: server.url, worker, close };
}
