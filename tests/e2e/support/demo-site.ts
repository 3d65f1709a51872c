import { copyFileSync, linkSync, mkdirSync, readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readDemoConfig } from '#api/demo/demo-config.ts';
import { drawnStorage } from '#api/demo/seed/drawn-storage.ts';
import { startStandIns } from '#api/demo/stand-ins.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { wireSite } from '#api/testing/wired-site.ts';

/** A stored file is replaced but never changed, so a link to it is as good as a copy. */
function copyPreparedDemo(to: string, from = process.env.PREPARED_DEMO!, place = copyFileSync) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isFile()) place(source, target);
    else copyPreparedDemo(target, source, entry.name === 'files' ? linkSync : place);
  }
}

/** The built `sobat demo`, as a user runs it. */
async function asCommand() {
  const sobat = await createSobat();
  copyPreparedDemo(path.join(sobat.folder, 'data'));
  const { url } = await sobat.start(['demo']);
  return { url, close: () => sobat.close() };
}

/** The same site and built pages in this process, which saves loading the server for each test. */
async function inProcess() {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sobat-demo-'));
  copyPreparedDemo(dataDir);
  const config = readDemoConfig({ PORT: '0', DATA_DIR: dataDir });
  const standIns = await startStandIns(config, Date.now);
  const site = await wireSite(config, {
    given: { mailer: standIns.mailbox.mailer },
    extra: standIns.pages,
  });
  site.app.storage = drawnStorage(site.app);
  site.worker.start();

  async function close() {
    await Promise.all([site.close(), standIns.close()]);
    await rm(dataDir, { recursive: true, force: true });
  }
  return { url: site.url, close };
}

export const startDemo = { asCommand, inProcess };
