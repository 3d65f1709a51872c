import { withSite } from '#api/app/open-site.ts';
import { readDemoConfig } from '#api/demo/demo-config.ts';
import { drawAhead, drawnStorage } from '#api/demo/seed/drawn-storage.ts';
import { seedDemo } from '#api/demo/seed/seed-demo.ts';

/** Fills `dataDir` as a first `sobat demo` would, with the first screens' pictures drawn. */
export function prepareDemoData(dataDir: string, members: number): Promise<void> {
  return withSite(readDemoConfig({ DATA_DIR: dataDir }), {}, async ({ app }) => {
    await seedDemo(app, members);
    app.storage = drawnStorage(app);
    await drawAhead(app, new AbortController().signal);
  });
}
