import type { Knex } from 'knex';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { isLate, readBackupStatus } from '#api/features/site/backup-status.ts';
import type { Config } from '#api/platform/config/config.ts';
import { counted } from '#api/app/backup/wording.ts';
import { fault, ok, warning, warningsAmong, type Finding } from './finding.ts';

export async function checkBackups(config: Config, db: Knex, now: number): Promise<Finding[]> {
  if (!config.nightlyBackup)
    return [warning('NIGHTLY_BACKUP is off. Run `sobat backup` yourself.')];
  const status = await readBackupStatus(db);
  const { last, failure } = status;
  const made = last
    ? `The last nightly backup is of ${dayInIndia(last.takenAt)}.`
    : 'There is no nightly backup yet.';
  const findings = warningsAmong([
    isLate(status, now) && `${made} \`sobat serve\` makes one a minute after it starts.`,
    failure?.cause === 'noRoom' &&
      `${config.backupDir} had no room for the last try. Make some, or set BACKUP_DIR.`,
    failure?.cause === 'other' && "The last try failed. The server's log says why.",
  ]);
  if (last && last.lostFiles > 0) {
    findings.unshift(
      fault(
        `The last backup found ${counted(last.lostFiles, 'file')} missing or damaged. \`sobat backup --verify\` names some. Keep a copy of an older backup.`,
      ),
    );
  }
  return findings.length > 0 ? findings : [ok(made)];
}
