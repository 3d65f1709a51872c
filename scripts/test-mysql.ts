// Runs the API's tests on MySQL: the server in TEST_DATABASE_URL, or else a throwaway one started
// from MYSQLD or the `mysqld` on PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dropTestDatabases } from '#api/testing/database.ts';
import { startMysql } from './mysql-server.ts';

const DATABASE_TESTS = [
  'api/app',
  'api/cli',
  'api/features',
  'api/migrations',
  'api/platform/jobs',
];
/** Slow, and about who may call and what is read from a picture, which no database changes. */
const LEFT_OUT = ['**/access.test.ts', '**/masking.test.ts'].flatMap((glob) => ['--exclude', glob]);
/** These threads spin while they wait, which takes the tests' share of a small machine. */
const FEW_CORES = ['--innodb-log-writer-threads=OFF'];

const given = process.env.TEST_DATABASE_URL;
const own = given ? undefined : await startMysql({ options: FEW_CORES });
const prefix = `sobat_test_${process.pid}`;
try {
  const args = process.argv.slice(2);
  const namesTests = args.some((arg) => !arg.startsWith('-'));
  const filters = namesTests ? args : [...DATABASE_TESTS, ...LEFT_OUT, ...args];
  const vitest = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...filters], {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: given ?? own?.url, TEST_DATABASE_PREFIX: prefix },
  });
  const [code] = (await once(vitest, 'exit')) as [number | null];
  process.exitCode = code ?? 1;
} finally {
  await (given ? dropTestDatabases(given, prefix) : own?.stop());
}
