import type { Knex } from 'knex';
import type { Environment } from '#api/platform/config/reader.ts';
import type { Migrations } from '#api/platform/db/migrate.ts';
import { withReadOnly } from '#api/platform/db/read-only.ts';
import { messageOf } from '#api/platform/operator-error.ts';
import { checkBackups } from './check-backups.ts';
import { checkDatabase } from './check-database.ts';
import { checkGateway } from './check-gateway.ts';
import { checkJobs } from './check-jobs.ts';
import { checkKeys } from './check-keys.ts';
import { checkMail } from './check-mail.ts';
import { checkSettings } from './check-settings.ts';
import { checkSms } from './check-sms.ts';
import { checkStorage } from './check-storage.ts';
import { fault, notChecked, type Finding } from './finding.ts';
import { readSettings } from './read-settings.ts';

interface Examination {
  env: Environment;
  settingsFile: string;
  migrations: Migrations;
  now: number;
  mailTo?: string;
  smsTo?: string;
}

interface Check {
  area: string;
  /** A bad setting has a stand-in, which a check must not act on. */
  needs?: RegExp;
  run: () => Promise<Finding[]> | Finding[];
}

/** Checks each part in turn, whatever became of the others. It leaves everything as it was. */
export async function* examineSite(given: Examination): AsyncGenerator<Finding & { area: string }> {
  const settings = readSettings(given.env);
  const { config, isBad } = settings;
  let isReadable = false;

  async function database() {
    const verdict = await checkDatabase(config, given.migrations);
    isReadable = verdict.isReadable;
    return verdict.findings;
  }
  const withSite = (check: (db: Knex | null) => Promise<Finding[]>) => () =>
    isReadable ? withReadOnly(config, check) : check(null);
  const jobs = async (db: Knex | null) =>
    db ? checkJobs(db, given.now) : [notChecked('the database can be read')];
  const backups = async (db: Knex | null) =>
    db ? checkBackups(config, db, given.now) : [notChecked('the database can be read')];

  const checks: Check[] = [
    { area: 'Settings', run: () => checkSettings(settings, given.settingsFile) },
    { area: 'Database', needs: /^(DATABASE_URL|DATA_DIR)/, run: database },
    { area: 'Keys', needs: /SECRET_KEY/, run: withSite((db) => checkKeys(config, db)) },
    { area: 'Storage', needs: /^(DATA_DIR|S3_)/, run: withSite((db) => checkStorage(config, db)) },
    { area: 'Mail', needs: /^(SMTP_URL|MAIL_FROM)/, run: () => checkMail(config, given.mailTo) },
    { area: 'Gateway', needs: /^PHONEPE_/, run: () => checkGateway(config) },
    { area: 'SMS', needs: /^MSG91_/, run: () => checkSms(config, given.smsTo) },
    { area: 'Jobs', run: withSite(jobs) },
    { area: 'Backups', needs: /BACKUP/, run: withSite(backups) },
  ];
  for (const { area, needs, run } of checks) {
    let findings: Finding[];
    try {
      findings = needs && isBad(needs) ? [notChecked('its settings are right')] : await run();
    } catch (error) {
      findings = [fault(`The check itself failed: ${messageOf(error)}`)];
    }
    for (const finding of findings) yield { area, ...finding };
  }
}
