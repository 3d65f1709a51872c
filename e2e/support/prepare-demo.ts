// Seeds a demo in DATA_DIR and draws its first pictures, once, for every test to start from a copy.
import { withSite } from '#api/app/open-site.ts';
import { readDemoConfig } from '#api/demo/demo-config.ts';
import { drawAhead, drawnStorage } from '#api/demo/seed/drawn-storage.ts';
import { seedDemo } from '#api/demo/seed/seed-demo.ts';

await withSite(readDemoConfig({ DATA_DIR: process.env.DATA_DIR }), {}, async ({ app }) => {
  await seedDemo(app, 200);
  app.storage = drawnStorage(app);
  await drawAhead(app, new AbortController().signal);
});
