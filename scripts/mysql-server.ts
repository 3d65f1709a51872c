import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.ts';

interface MysqlOptions {
  /** Keeps the data here, for the next run to find. Otherwise it is thrown away. */
  folder?: string;
  /** Flushes every commit, as a real site's server does, so that a crash loses none. */
  durable?: boolean;
  /** More arguments for the server. They override this file's. */
  options?: string[];
}

const PROGRAM = process.env.MYSQLD ?? 'mysqld';

const PASSWORD = 'for-tests-only';

const commonOptions = (dataDir: string) => [
  '--no-defaults',
  `--datadir=${dataDir}`,
  ...(process.getuid?.() === 0 ? ['--user=root'] : []),
];

/** Under another name until it is whole, so that an interrupted run leaves no half of one. */
async function initialise(dataDir: string) {
  const partial = `${dataDir}.partial`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(partial, { recursive: true });
  try {
    await promisify(execFile)(PROGRAM, [...commonOptions(partial), '--initialize-insecure']);
  } catch (cause) {
    throw new Error(`Install MySQL 8, or set MYSQLD or TEST_DATABASE_URL. ${String(cause)}`, {
      cause,
    });
  }
  await rename(partial, dataDir);
}

/** Answers once the server takes connections, with the way to end it. */
async function launch(args: string[]) {
  const server = spawn(PROGRAM, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(server, 'exit');
  await new Promise<void>((ready, failed) => {
    let said = '';
    server.stderr.setEncoding('utf8').on('data', (text: string) => {
      said += text;
      if (said.includes('ready for connections')) ready();
    });
    exited.then(() => failed(new Error(`MySQL did not start: ${said}`)), failed);
  });
  return async (signal: NodeJS.Signals) => {
    server.kill(signal);
    await exited;
  };
}

/** A MySQL server on loopback, and its administrator's address. */
export async function startMysql({ folder, durable = false, options = [] }: MysqlOptions = {}) {
  // The socket is here even beside kept data, because its path must be short.
  const scratch = await mkdtemp(path.join(tmpdir(), 'sobat-mysql-'));
  const removeScratch = () => rm(scratch, { recursive: true, force: true });
  const dataDir = path.resolve(folder ?? scratch, 'data');
  try {
    if (!existsSync(dataDir)) await initialise(dataDir);
    const port = await freePort();
    const firstStatements = path.join(scratch, 'password.sql');
    await writeFile(firstStatements, `ALTER USER root@localhost IDENTIFIED BY '${PASSWORD}';\n`);
    const args = [
      ...commonOptions(dataDir),
      `--port=${port}`,
      `--socket=${path.join(scratch, 'socket')}`,
      `--init-file=${firstStatements}`,
      '--bind-address=127.0.0.1',
      '--mysqlx=OFF',
      '--console',
      '--skip-log-bin',
      '--performance-schema=OFF',
      ...(durable ? [] : ['--innodb-flush-log-at-trx-commit=0', '--innodb-doublewrite=OFF']),
      ...(folder ? [] : ['--innodb-file-per-table=OFF']),
      ...options,
    ];
    let end = await launch(args);

    return {
      url: `mysql://root:${PASSWORD}@127.0.0.1:${port}`,
      dataDir,
      /** Kills the server, and starts it again on the same port and data. */
      async restart(whileDown?: () => Promise<unknown>) {
        await end('SIGKILL');
        try {
          await whileDown?.();
        } finally {
          end = await launch(args);
        }
      },
      async stop() {
        await end(folder ? 'SIGTERM' : 'SIGKILL');
        await removeScratch();
      },
    };
  } catch (error) {
    await removeScratch();
    throw error;
  }
}
