import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import createKnex, { type Knex } from 'knex';
import type { Connection } from 'mysql2';
import type { Config } from '../config/config.ts';
import { errorCode, OperatorError } from '../operator-error.ts';
import { mysqlOptions } from './mysql-options.ts';

type Done = (error: Error | null) => void;
export type Location = Pick<Config, 'databaseUrl' | 'dataDir'>;

const silent = () => {};
export const HIDE_QUERY_VALUES: Knex.Config = {
  // Otherwise a failed query's values, which are people's details, end up in its error message.
  compileSqlOnError: false,
  log: { warn: silent, error: silent },
};

export const sqliteFile = (dataDir: string) => path.join(dataDir, 'sobat.sqlite');

function openSqlite(dataDir: string): Knex {
  return createKnex({
    ...HIDE_QUERY_VALUES,
    client: 'better-sqlite3',
    connection: { filename: sqliteFile(dataDir) },
    useNullAsDefault: true,
    pool: {
      min: 1,
      max: 1,
      afterCreate(connection: Database, done: Done) {
        try {
          connection.pragma('journal_mode = WAL');
          connection.pragma('synchronous = FULL');
          connection.pragma('foreign_keys = ON');
          connection.pragma('secure_delete = ON');
          done(null);
        } catch (error) {
          done(error as Error);
        }
      },
    },
  });
}

function openMysql(uri: string): Knex {
  return createKnex({
    ...HIDE_QUERY_VALUES,
    client: 'mysql2',
    connection: {
      ...mysqlOptions(uri),
      decimalNumbers: true,
      // A query that waits on a machine which has vanished would otherwise wait for two hours.
      keepAliveInitialDelay: 10_000,
    },
    pool: {
      min: 0,
      max: 10,
      afterCreate(connection: Connection, done: Done) {
        // A transaction that has waited for a row's lock must then read what the other one wrote.
        connection.query('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED', done);
      },
    },
  });
}

/** Names the database without its password. */
export function describeDatabase({ databaseUrl, dataDir }: Location): string {
  if (!databaseUrl) return sqliteFile(dataDir);
  const { host, pathname } = new URL(databaseUrl);
  return `${host}${pathname} (DATABASE_URL)`;
}

const REMEDIES: [RegExp, string][] = [
  [
    /HANDSHAKE_NO_SSL_SUPPORT/,
    'it offers no TLS. Turn TLS on in MySQL, or on a network that you trust add ?ssl-mode=DISABLED to DATABASE_URL.',
  ],
  [
    /bindings file|NODE_MODULE_VERSION/,
    'better-sqlite3 is not built for this Node.js. Run `npm rebuild better-sqlite3` where Sobat is installed. On Node.js 20 that needs Python 3, make and a C++ compiler.',
  ],
];

export function cannotOpen(location: Location, error: unknown): OperatorError {
  const code = errorCode(error);
  // knex puts the query before the cause.
  const said = (error instanceof Error && error.message.split(' - ').at(-1)) || code;
  const cause = REMEDIES.find(([sign]) => sign.test(`${code} ${said}`))?.[1] ?? said;
  const message = `Cannot open the database at ${describeDatabase(location)}: ${cause}`;
  return Object.assign(new OperatorError(message), { code });
}

export async function connect(location: Location): Promise<Knex> {
  try {
    mkdirSync(location.dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new OperatorError(`Cannot use DATA_DIR ${location.dataDir}: ${errorCode(error)}.`);
  }
  const db = location.databaseUrl ? openMysql(location.databaseUrl) : openSqlite(location.dataDir);
  try {
    await db.raw('select 1');
    return db;
  } catch (error) {
    await db.destroy();
    throw cannotOpen(location, error);
  }
}
