import { mkdir, rename, statfs } from 'node:fs/promises';
import path from 'node:path';
import type { MadeBackup } from '#api/features/site/backup-status.ts';
import { migrations } from '#api/migrations/all.ts';
import type { Config } from '#api/platform/config/config.ts';
import { messageOf } from '#api/platform/operator-error.ts';
import { openStorage } from '#api/platform/storage/open-storage.ts';
import { backUp, type Installation } from '../back-up.ts';
import { lostFilesOf } from '../verify.ts';
import { timeInName } from '../wording.ts';
import { incompleteName, makeRoom, NoRoom, removePartials, type MeasureDisk } from './folder.ts';

export interface BackupOrder {
  config: Installation['config'] & Pick<Config, 's3' | 'backupDir'>;
  now: number;
  /** The size of the last one, so that a try that cannot fit is not begun. */
  expectedBytes: number;
}

export type BackupOutcome = { made: MadeBackup } | { cause: 'noRoom' | 'other'; message: string };

async function write(
  { config, now, expectedBytes }: BackupOrder,
  measure: MeasureDisk,
): Promise<MadeBackup> {
  const folder = config.backupDir;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removePartials(folder);
  await makeRoom(folder, expectedBytes, measure);

  const whole = `nightly-${timeInName(now)}.backup`;
  const incomplete = incompleteName(whole);
  const site = { config, storage: await openStorage(config), migrations };
  const { summary, bytes } = await backUp(site, path.join(folder, incomplete), {
    // The database is worth saving whatever has become of the files.
    allowMissingFiles: true,
    beforeWriting: (more) => makeRoom(folder, more, measure),
  });
  const lostFiles = lostFilesOf(summary);
  if (lostFiles === 0) await rename(path.join(folder, incomplete), path.join(folder, whole));
  return { name: lostFiles === 0 ? whole : incomplete, takenAt: now, bytes, lostFiles };
}

export const makeBackup = (
  order: BackupOrder,
  measure: MeasureDisk = statfs,
): Promise<BackupOutcome> =>
  write(order, measure).then(
    (made) => ({ made }),
    (error: unknown) => ({
      cause: error instanceof NoRoom ? 'noRoom' : 'other',
      message: messageOf(error),
    }),
  );
