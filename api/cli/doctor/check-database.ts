import type { Knex } from 'knex';
import { describeDatabase, type Location } from '#api/platform/db/connect.ts';
import { examineEngine } from '#api/platform/db/examine-engine.ts';
import { migrationLevel, onlyThese, type Migrations } from '#api/platform/db/migrate.ts';
import { isDamage, isSqliteFileMissing, withReadOnly } from '#api/platform/db/read-only.ts';
import { schemaDifferences, tablesMadeBy } from '#api/platform/db/schema.ts';
import { readStored } from '#api/platform/db/stored-settings.ts';
import { errorCode, messageOf } from '#api/platform/operator-error.ts';
import { counted } from '#api/app/backup/wording.ts';
import { Staff } from '#api/features/access/models.ts';
import { fault, ok, warning, warningsAmong, type Finding } from './finding.ts';

interface Verdict {
  findings: Finding[];
  /** Whether it holds a site that the other checks can read. */
  isReadable: boolean;
}

const unreadable = (text: string): Verdict => ({ findings: [fault(text)], isReadable: false });

const noSite = (location: Location) =>
  unreadable(
    `There is no site at ${describeDatabase(location)}. Run \`sobat init\` or \`sobat restore\`, or check DATA_DIR and DATABASE_URL.`,
  );

function adviceOn(error: unknown): string {
  const code = errorCode(error) ?? '';
  if (isDamage(error)) return 'Keep a copy of the file, and restore a backup.';
  if (code.startsWith('SQLITE_')) return 'Check that this user owns DATA_DIR.';
  if (code === 'ER_BAD_DB_ERROR') return 'Create that database, or correct DATABASE_URL.';
  if (code.includes('ACCESS_DENIED')) return 'Check the user and password in DATABASE_URL.';
  return code && "Check that MySQL is running, and DATABASE_URL's host and port.";
}

async function checkOffice(db: Knex): Promise<Finding[]> {
  if ((await readStored(db, 'siteKind')) === 'demo') {
    return [fault('It holds demo data. Give a real site a database and DATA_DIR of its own.')];
  }
  const owner = await Staff.query(db).select('id').findOne({ role: 'owner', disabledAt: null });
  return [
    ...(owner ? [] : [fault('The site has no owner. Run `sobat init`.')]),
    ...warningsAmong([
      (await readStored(db, 'authenticator')) === 'optional' &&
        'Staff can sign in with a password alone. Run `sobat staff authenticator required`.',
    ]),
  ];
}

async function examine(db: Knex, location: Location, migrations: Migrations): Promise<Verdict> {
  const applied = await migrationLevel(db, migrations);
  if (applied.length === 0) return noSite(location);
  const tables = await tablesMadeBy(onlyThese(applied, migrations));
  const { lacking, extra } = await schemaDifferences(db, tables);
  if (lacking.length > 0) return unreadable(`It has lost ${lacking.join(', ')}. Restore a backup.`);

  const names = tables.map(({ name }) => name);
  const engine = await examineEngine(db, names);
  const pending = Object.keys(migrations).length - applied.length;
  const findings = [
    ok(`${engine.name} at ${describeDatabase(location)}, at migration ${applied.at(-1)}.`),
    ...engine.faults.map(fault),
    ...engine.risks.map(warning),
    ...warningsAmong([
      pending > 0 &&
        `${counted(pending, 'migration')} to apply. Run \`sobat backup\`, then \`sobat migrate\`.`,
      extra.length > 0 &&
        `Backups leave out what Sobat did not make: ${extra.join(', ')}. Keep it elsewhere.`,
    ]),
    ...(names.includes('staff') ? await checkOffice(db) : []),
  ];
  return { findings, isReadable: true };
}

export async function checkDatabase(location: Location, migrations: Migrations): Promise<Verdict> {
  if (isSqliteFileMissing(location)) return noSite(location);
  try {
    return await withReadOnly(location, (db) => examine(db, location, migrations));
  } catch (error) {
    return unreadable(`${messageOf(error).replace(/\.?$/, '.')} ${adviceOn(error)}`.trim());
  }
}
