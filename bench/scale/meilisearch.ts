import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../scripts/free-port.ts';

const PROGRAM = process.env.MEILISEARCH ?? 'meilisearch';
const LOOK_EVERY_MS = 200;

interface Task {
  status: 'enqueued' | 'processing' | 'succeeded' | 'failed';
  error: { message: string } | null;
}

/** A Meilisearch server on loopback, with one index. Its data is thrown away. */
export async function startMeilisearch() {
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-meilisearch-'));
  const host = `127.0.0.1:${await freePort()}`;
  const args = ['--http-addr', host, '--no-analytics', '--log-level', 'ERROR'];
  const server = spawn(PROGRAM, args, { cwd: folder, stdio: 'ignore' });
  await once(server, 'spawn').catch((cause: unknown) => {
    throw new Error('Install Meilisearch, or name it in MEILISEARCH.', { cause });
  });
  const exited = once(server, 'exit');
  while (!(await fetch(`http://${host}/health`).catch(() => undefined))) {
    if (server.exitCode !== null) throw new Error('Meilisearch did not start.');
    await sleep(LOOK_EVERY_MS);
  }
  const index = `http://${host}/indexes/profiles`;

  /** Meilisearch queues a change. This answers once it has been made. */
  async function change(method: string, address: string, body: object) {
    const headers = { 'Content-Type': 'application/json' };
    const answer = await fetch(address, { method, headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(`Meilisearch refused a change: ${await answer.text()}`);
    const { taskUid } = (await answer.json()) as { taskUid: number };
    for (;;) {
      const task = (await (await fetch(`http://${host}/tasks/${taskUid}`)).json()) as Task;
      if (task.status === 'succeeded') return;
      if (task.status === 'failed') throw new Error(`Meilisearch failed: ${task.error?.message}`);
      await sleep(LOOK_EVERY_MS);
    }
  }

  return {
    searchUrl: `${index}/search`,
    configure: (settings: object) => change('PATCH', `${index}/settings`, settings),
    add: (documents: object[]) => change('POST', `${index}/documents?primaryKey=id`, documents),
    async stop() {
      server.kill();
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export type Meilisearch = Awaited<ReturnType<typeof startMeilisearch>>;
