import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A throwaway MySQL server on loopback, whose root has no password. */
export async function startMysql() {
  const program = process.env.MYSQLD ?? 'mysqld';
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-mysql-'));
  const common = [
    '--no-defaults',
    `--datadir=${path.join(folder, 'data')}`,
    ...(process.getuid?.() === 0 ? ['--user=root'] : []),
  ];

  const prepared = spawnSync(program, [...common, '--initialize-insecure'], { encoding: 'utf8' });
  if (prepared.status !== 0) {
    await rm(folder, { recursive: true, force: true });
    const cause = prepared.error?.message ?? prepared.stderr;
    throw new Error(`Install MySQL 8, or set MYSQLD or TEST_DATABASE_URL. ${cause}`);
  }

  const port = await freePort();
  const server = spawn(program, [
    ...common,
    `--port=${port}`,
    `--socket=${path.join(folder, 'socket')}`,
    '--bind-address=127.0.0.1',
    '--mysqlx=OFF',
    '--console',
    // Its data is thrown away, so nothing need reach the disk.
    '--skip-log-bin',
    '--innodb-flush-log-at-trx-commit=0',
    '--innodb-doublewrite=OFF',
    '--innodb-file-per-table=OFF',
    '--performance-schema=OFF',
  ]);
  const exited = once(server, 'exit');
  await new Promise<void>((ready, failed) => {
    let said = '';
    server.stderr.setEncoding('utf8').on('data', (text: string) => {
      said += text;
      if (said.includes('ready for connections')) ready();
    });
    void exited.then(() => failed(new Error(`MySQL did not start: ${said}`)));
  });

  return {
    url: `mysql://root@127.0.0.1:${port}`,
    async stop() {
      server.kill('SIGKILL');
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
