import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

interface Engine {
  /** Such as "MySQL 8.4.3". */
  name: string;
  /** Each says what is wrong and what to do. */
  faults: string[];
  risks: string[];
}

interface MysqlServer {
  version: string;
  packet: number;
  flush: number;
  readOnly: number;
}

const COLLATION = 'utf8mb4_0900_bin';
const LEAST_PACKET = 16 * 1024 * 1024;

async function examineSqlite(db: Knex): Promise<Engine> {
  const [engine] = await db.raw<{ version: string }[]>('select sqlite_version() as version');
  const [check] = await db.raw<{ quick_check: string }[]>('pragma quick_check(1)');
  const isSound = check?.quick_check === 'ok';
  return {
    name: `SQLite ${engine?.version}`,
    faults: isSound ? [] : ['The SQLite file is damaged. Keep a copy of it, and restore a backup.'],
    risks: [],
  };
}

async function examineMysql(db: Knex, tables: string[]): Promise<Engine> {
  const server = await db.first<MysqlServer>(
    db.raw(`version() as version, @@max_allowed_packet as packet,
      @@innodb_flush_log_at_trx_commit as flush, @@read_only as readOnly`),
  );
  const own = (view: string) =>
    db(`information_schema.${view}`)
      .whereRaw('table_schema = database()')
      .whereIn('table_name', tables)
      .distinct()
      .pluck<string[]>('TABLE_NAME');
  const miscollated = await own('columns').whereNot('collation_name', COLLATION);
  const unsafe = await own('tables').whereNot('engine', 'InnoDB');

  const faults = [
    Number.parseInt(server.version) < 8 && 'This MySQL is too old. Use 8.4.',
    server.readOnly > 0 && 'This MySQL is read-only. Point DATABASE_URL at the primary.',
    miscollated.length > 0 &&
      `Text is not ${COLLATION} in ${miscollated.join(', ')}. For each, run: ALTER TABLE name CONVERT TO CHARACTER SET utf8mb4 COLLATE ${COLLATION}`,
    unsafe.length > 0 &&
      `Changes cannot be rolled back in ${unsafe.join(', ')}. For each, run: ALTER TABLE name ENGINE = InnoDB`,
  ];
  const risks = [
    server.flush !== 1 &&
      'A power cut can lose the last payments. Set innodb_flush_log_at_trx_commit to 1 in MySQL.',
    server.packet < LEAST_PACKET &&
      'Large rows may be refused. Set max_allowed_packet to 16M or more in MySQL.',
  ];
  return {
    name: `MySQL ${server.version}`,
    faults: faults.filter((fault) => fault !== false),
    risks: risks.filter((risk) => risk !== false),
  };
}

/** What is wrong with the engine itself, or with how it keeps these tables. It only reads. */
export const examineEngine = (db: Knex, tables: string[]) =>
  isMysql(db) ? examineMysql(db, tables) : examineSqlite(db);
