import type { Knex } from 'knex';
import { HOUR } from '#shared/domain/calendar.ts';
import { lockStored, readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';

/** A day, and time for a large site's backup and a few more tries. */
const LATE_AFTER = 30 * HOUR;

export interface MadeBackup {
  /** Its name in BACKUP_DIR. */
  name: string;
  takenAt: number;
  bytes: number;
  lostFiles: number;
}

/** What all servers know of the nightly backups. */
export interface BackupStatus {
  last?: MadeBackup & { server: string };
  lastWholeAt?: number;
  failure?: { at: number; cause: 'noRoom' | 'other' };
  /** While a server is making one. */
  lease?: { holder: string; until: number };
}

export const readBackupStatus = async (db: Knex) =>
  JSON.parse((await readStored(db, 'backups')) ?? '{}') as BackupStatus;

/** `change` sees the status under a lock, and may decline with `null`. Returns false if so. */
export const changeBackupStatus = (
  scope: Scope,
  change: (status: BackupStatus) => BackupStatus | null,
) =>
  transact(scope, async ({ db }) => {
    await lockStored(db, 'backups', '{}');
    const status = await readBackupStatus(db);
    const changed = change(status);
    if (changed) await writeStored(db, 'backups', JSON.stringify({ ...status, ...changed }));
    return changed !== null;
  });

export const isLate = ({ last }: BackupStatus, now: number) =>
  !last || now - last.takenAt > LATE_AFTER;
