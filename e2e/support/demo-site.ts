import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { jobs } from '#api/app/jobs.ts';
import { openSite } from '#api/app/open-site.ts';
import { startServer } from '#api/app/server.ts';
import { readDemoConfig } from '#api/demo/demo-config.ts';
import { drawnStorage } from '#api/demo/seed/drawn-storage.ts';
import { startStandIns } from '#api/demo/stand-ins.ts';
import { createWorker } from '#api/platform/jobs/worker.ts';
import { sharedDecoder } from '#api/testing/shared-decoder.ts';
import { createSobat } from '#api/testing/sobat-process.ts';

const copyPreparedDemo = (dataDir: string) =>
  cp(process.env.PREPARED_DEMO!, dataDir, { recursive: true });

/** The built `sobat demo`, as a user runs it. */
async function asCommand() {
  const sobat = await createSobat();
  await copyPreparedDemo(path.join(sobat.folder, 'data'));
  const { url } = await sobat.start(['demo']);
  return { url, close: () => sobat.close() };
}

/** The same site and built pages in this process, which saves loading the server for each test. */
async function inProcess() {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sobat-demo-'));
  await copyPreparedDemo(dataDir);
  const config = readDemoConfig({ PORT: '0', DATA_DIR: dataDir });
  const { simulator, mailbox } = await startStandIns(config, Date.now);
  const site = await openSite(config, { mailer: mailbox.mailer, decoder: sharedDecoder });
  site.app.storage = drawnStorage(site.app);
  const server = await startServer(site.app, [mailbox.serve]);
  const worker = await createWorker(site.app, jobs);
  worker.start();

  async function close() {
    await Promise.all([server.close(), worker.stop(), simulator.close()]);
    await site.close();
    await rm(dataDir, { recursive: true, force: true });
  }
  return { url: server.url, close };
}

export const startDemo = { asCommand, inProcess };
