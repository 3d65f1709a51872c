// Starts one SeaweedFS for the whole suite: the program in WEED, or the `weed` on PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { newToken } from '#api/platform/crypto/tokens.ts';
import { freePort } from '../../scripts/free-port.ts';

declare module 'vitest' {
  interface ProvidedContext {
    seaweed: { endpoint: string; accessKeyId: string; secretAccessKey: string };
  }
}

async function portOptions(s3Port: number) {
  const options = [`-s3.port=${s3Port}`, '-s3.port.iceberg=0'];
  for (const part of ['master', 'volume', 'filer'])
    options.push(`-${part}.port=${await freePort()}`);
  for (const part of ['master', 'volume', 'filer', 's3']) {
    options.push(`-${part}.port.grpc=${await freePort()}`);
  }
  return options;
}

export async function setup(project: TestProject) {
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-seaweed-'));
  const [accessKey, secretKey] = ['sobat', newToken()];
  const actions = ['Admin', 'Read', 'Write', 'List'];
  const identities = [{ name: 'sobat', credentials: [{ accessKey, secretKey }], actions }];
  await writeFile(path.join(folder, 's3.json'), JSON.stringify({ identities }));

  const port = await freePort();
  const args = [
    'server',
    '-s3',
    '-dir=.',
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    ...(await portOptions(port)),
    '-s3.config=s3.json',
    '-s3.localSocket=s3.sock',
    '-filer.localSocket=filer.sock',
    '-master.telemetry=false',
    '-master.peers=none',
    '-master.volumeSizeLimitMB=64',
    '-volume.max=200',
    '-volume.minFreeSpace=0',
  ];
  const server = spawn(process.env.WEED ?? 'weed', args, {
    cwd: folder,
    // Otherwise each new bucket waits for seven volumes.
    env: { ...process.env, WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = new Promise((resolve) => server.once('close', resolve));
  async function stop() {
    server.kill('SIGKILL');
    await exited;
    await rm(folder, { recursive: true, force: true });
  }

  try {
    await once(server, 'spawn');
    await new Promise<void>((ready, failed) => {
      let said = '';
      server.stderr.setEncoding('utf8').on('data', (text: string) => {
        said = (said + text).slice(-20_000);
        if (said.includes('Start Seaweed S3 API Server')) ready();
      });
      void exited.then(() => failed(new Error(said)));
    });
  } catch (cause) {
    await stop();
    throw new Error('SeaweedFS did not start. Install it, or set WEED to its program.', { cause });
  }
  const endpoint = `http://127.0.0.1:${port}`;
  project.provide('seaweed', { endpoint, accessKeyId: accessKey, secretAccessKey: secretKey });
  return stop;
}
