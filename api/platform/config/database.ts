import { mysqlOptions } from '../db/mysql-options.ts';
import { readSetting, url, type Environment } from './reader.ts';

const mysqlUrl = url(
  'like mysql://user:password@host/database',
  ['mysql:'],
  ({ pathname }) => pathname.length > 1,
);

/** `null` means SQLite. */
export function readDatabaseUrl(env: Environment): string | null {
  const address = readSetting(env, 'DATABASE_URL', mysqlUrl)?.href ?? null;
  // So that a bad TLS option stops the start like any other bad setting.
  if (address) mysqlOptions(address);
  return address;
}
