import { setTimeout as pause } from 'node:timers/promises';
import { jobs } from '#api/app/jobs.ts';
import { withSite } from '#api/app/open-site.ts';
import { readDemoConfig } from '#api/demo/demo-config.ts';
import { drawAhead, drawnStorage } from '#api/demo/seed/drawn-storage.ts';
import { seedDemo } from '#api/demo/seed/seed-demo.ts';
import { createWorker } from '#api/platform/jobs/worker.ts';

/** Seeds a demo, and does the drawing and indexing on which it would spend its first seconds. */
export const prepareDemo = (DATA_DIR: string) =>
  withSite(readDemoConfig({ DATA_DIR }), {}, async ({ app }) => {
    await seedDemo(app, 200);
    app.storage = drawnStorage(app);
    await drawAhead(app, new AbortController().signal);

    // The routine that masks stored text rests briefly between batches.
    const worker = await createWorker(app, jobs);
    const dueSoon = () =>
      app
        .db('jobs')
        .where({ attempts: 0 })
        .where('runAt', '<', Date.now() + 1000)
        .first();
    while (await dueSoon()) await worker.drain().then(() => pause(50));
  });
