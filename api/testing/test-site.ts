import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startStandIns } from '#api/demo/stand-ins.ts';
import { readConfig } from '#api/platform/config/config.ts';
import type { Environment } from '#api/platform/config/reader.ts';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { createLog } from '#api/platform/log.ts';
import { createCaller } from './caller.ts';
import { borrowTestDatabase } from './database.ts';
import { wireSite } from './wired-site.ts';

/** Midday in India. The clock stands still until a test moves it. */
const START = Date.parse('2027-03-10T12:00:00+05:30');

/** The real server on a free port, with its own database, simulators and mailbox. */
export async function startTestSite(settings: Environment = {}) {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sobat-test-'));
  const database = await borrowTestDatabase(dataDir);
  const env = {
    PORT: '0',
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    SECRET_KEY: newSecretKey(),
  };
  const config = readConfig({ ...env, ...settings }, 'demo');

  let time = START;
  const now = () => time;
  const logs: string[] = [];
  const log = createLog('info', { write: (line) => void logs.push(line) });
  const standIns = await startStandIns(config, now);
  const { simulator, sms, mailbox } = standIns;
  const { app, url, worker, close } = await wireSite(config, {
    given: { now, log, ...(!config.smtpUrl && { mailer: mailbox.mailer }) },
    extra: standIns.pages,
  });

  /** Runs due jobs, then answers what this number has been sent, newest first. */
  async function smsTo(mobileNumber: string) {
    await worker.drain();
    return sms.received.filter(({ to }) => to === mobileNumber);
  }

  return {
    url,
    app,
    worker,
    logs,
    simulator,
    sms,
    smsTo,
    smsCode: async (mobileNumber: string) =>
      (await smsTo(mobileNumber)).flatMap(({ text }) => /#(\d+)$/.exec(text)?.[1] ?? [])[0],
    visitor: createCaller(url),
    as: (token?: string, headers?: Record<string, string>) => createCaller(url, token, headers),
    passTime: (ms: number) => void (time += ms),
    /** Jobs run only when a test says so. */
    runJobs: () => worker.drain(),
    /** Runs due jobs, then answers what this address has been sent, newest first. */
    async mailTo(address: string) {
      await worker.drain();
      return (await mailbox.read()).filter(({ to }) => to === address);
    },
    async close() {
      await Promise.all([close(), standIns.close()]);
      await database.drop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

export type TestSite = Awaited<ReturnType<typeof startTestSite>>;
