// Runs the API's tests on MySQL: the server in TEST_DATABASE_URL, or else a throwaway one started
// from MYSQLD or the `mysqld` on PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startMysql } from './mysql-server.ts';

const DATABASE_TESTS = ['api/app', 'api/features', 'api/migrations', 'api/platform/jobs'];

const own = process.env.TEST_DATABASE_URL ? undefined : await startMysql();
try {
  const filters = process.argv.length > 2 ? process.argv.slice(2) : DATABASE_TESTS;
  const vitest = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...filters], {
    stdio: 'inherit',
    env: { TEST_DATABASE_URL: own?.url, ...process.env },
  });
  const [code] = (await once(vitest, 'exit')) as [number | null];
  process.exitCode = code ?? 1;
} finally {
  await own?.stop();
}
