import { hostname } from 'node:os';
import { dayInIndia, HOUR, MINUTE, startOfDay } from '#shared/domain/calendar.ts';
import { changeBackupStatus, isLate, readBackupStatus } from '#api/features/site/backup-status.ts';
import type { BackupStatus } from '#api/features/site/backup-status.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { logOnce } from '#api/platform/log-once.ts';
import type { Services } from '#api/platform/services.ts';
import { backUpInChild } from './back-up-in-child.ts';
import { removeOldBackups } from './folder.ts';
import type { BackupOutcome } from './make-backup.ts';

// Not a job: it may run for hours, and must neither hold a job's place nor delay a stop.

const TIME_OF_NIGHT = 2 * HOUR;
const LOOK_EVERY = MINUTE;
const LEASE = 5 * LOOK_EVERY;
const RETRY_AFTER = HOUR;

/** A site that was down at night, or has never had one, does not wait for the next night. */
function isDue({ last, failure, lease }: BackupStatus, now: number): boolean {
  if (lease && lease.until > now) return false;
  if (failure && now - failure.at < RETRY_AFTER) return false;
  const lastNight = startOfDay(dayInIndia(now - TIME_OF_NIGHT)) + TIME_OF_NIGHT;
  return !last || last.takenAt < lastNight;
}

function statusAfter(outcome: BackupOutcome, now: number): BackupStatus {
  if (!('made' in outcome)) return { failure: { at: now, cause: outcome.cause } };
  const { made } = outcome;
  return {
    last: { ...made, server: hostname() },
    failure: undefined,
    ...(made.lostFiles === 0 && { lastWholeAt: made.takenAt }),
  };
}

export function createNightlyBackups(app: Services, backUp = backUpInChild) {
  const { db, config, log, now } = app;
  const holder = newPublicId();
  const stopping = new AbortController();
  const untilItWorks = logOnce(log, 'nightly backup not checked');
  const leased = () => ({ lease: { holder, until: now() + LEASE } });
  let running: Promise<unknown> | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function makeOne(expectedBytes: number) {
    const { dataDir, databaseUrl, s3, secretKey, oldSecretKeys, backupDir } = config;
    const needed = { dataDir, databaseUrl, s3, secretKey, oldSecretKeys, backupDir };
    const outcome = await backUp({ config: needed, now: now(), expectedBytes }, stopping.signal);
    const wasStopped = stopping.signal.aborted && !('made' in outcome);
    if ('made' in outcome) {
      log[outcome.made.lostFiles > 0 ? 'error' : 'info'](outcome.made, 'nightly backup made');
    } else if (!wasStopped) {
      log.error({ cause: outcome.message }, 'nightly backup failed');
    }
    await changeBackupStatus(app, ({ lease }) => ({
      ...(!wasStopped && statusAfter(outcome, now())),
      ...(lease?.holder === holder && { lease: undefined }),
    }));
  }

  async function takeTurn() {
    const status = await readBackupStatus(db);
    const isOurs =
      isDue(status, now()) &&
      (await changeBackupStatus(app, (latest) => (isDue(latest, now()) ? leased() : null)));
    if (isOurs) await makeOne(status.last?.bytes ?? 0);
    if (!isLate(await readBackupStatus(db), now())) await removeOldBackups(config.backupDir, now());
  }

  /** Makes a backup if one is due and no other server has begun it, or renews the lease on ours. */
  async function look(): Promise<void> {
    if (!config.nightlyBackup || stopping.signal.aborted) return;
    if (running) {
      await untilItWorks(
        changeBackupStatus(app, ({ lease }) => (lease?.holder === holder ? leased() : null)),
      );
      return;
    }
    running = untilItWorks(takeTurn());
    await running;
    running = undefined;
  }

  return {
    look,
    start() {
      timer = setInterval(() => void look(), LOOK_EVERY);
    },
    /** Gives up a backup that is under way. The next server to look begins it again. */
    async stop() {
      clearInterval(timer);
      stopping.abort();
      await running;
    },
  };
}
