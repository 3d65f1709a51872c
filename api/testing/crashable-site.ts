import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startStandIns } from '#api/demo/stand-ins.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import { createLog } from '#api/platform/log.ts';
import type { Services } from '#api/platform/services.ts';
import { borrowTestDatabase } from './database.ts';
import { wireSite } from './wired-site.ts';

interface Options {
  now: () => number;
  jobs: Runnable[];
  /** Makes the gateway client of each new server. */
  gatewayFor: (config: Services['config']) => Services['gateway'];
}

/** A site whose server can be crashed and restarted. Its database and simulator keep running. */
export async function startCrashableSite({ now, jobs, gatewayFor }: Options) {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sobat-test-'));
  const database = await borrowTestDatabase(dataDir);
  const env = { DATA_DIR: dataDir, DATABASE_URL: database.url, SECRET_KEY: newSecretKey() };
  const config = readConfig({ ...env, PORT: '0' }, 'demo');
  const standIns = await startStandIns(config, now, { saveOrders: false });
  const log = createLog('error', { write() {} });

  async function boot() {
    const given = { now, log, gateway: gatewayFor(config) };
    const { worker, ...site } = await wireSite(config, { given, jobs });
    config.publicUrl = site.url;
    return { ...site, runJobs: () => worker.drain() };
  }

  let running = boot();
  const closing: Promise<void>[] = [];

  return {
    simulator: standIns.simulator,
    /** The server, once there is one. */
    server: () => running,
    /** Cuts the server off from its database, so that no work under way can finish or tidy up. */
    crash(whileDown: () => void) {
      running = running.then(async (dying) => {
        await dying.app.db.destroy();
        whileDown();
        const next = await boot();
        closing.push(dying.close());
        return next;
      });
    },
    async close() {
      const last = await running;
      await Promise.all([last.close(), standIns.close(), ...closing]);
      await database.drop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
