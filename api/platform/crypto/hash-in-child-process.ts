// A thread cannot be given a low priority on every system, and a process can. With one, a rush of
// sign-ins, or of guesses, takes only the processor time that other requests leave.
import { availableParallelism } from 'node:os';
import { forkProgram } from '#api/processes/fork-program.ts';
import type { HashReply, HashTask } from './hash-process.ts';

/** Each hash takes 19 MB. */
const AT_ONCE = Math.min(3, Math.ceil(availableParallelism() / 2));

function startHasher(onEnd: () => void) {
  const env = { UV_THREADPOOL_SIZE: String(AT_ONCE) };
  const child = forkProgram(import.meta.url, 'hash-process', { env });
  const waiting = new Map<number, (result: HashReply['result']) => void>();
  let lastId = 0;

  function settle({ id, result }: HashReply) {
    waiting.get(id)?.(result);
    waiting.delete(id);
    // An idle child must not keep the server running.
    if (waiting.size === 0) for (const handle of [child, child.channel]) handle?.unref();
  }

  function end() {
    onEnd();
    child.kill('SIGKILL');
    for (const id of waiting.keys()) settle({ id });
  }
  child.on('message', settle).on('error', end).once('exit', end);

  return (task: Omit<HashTask, 'id'>) =>
    new Promise<HashReply['result']>((resolve) => {
      waiting.set(++lastId, resolve);
      for (const handle of [child, child.channel]) handle?.ref();
      child.send({ ...task, id: lastId });
    });
}

let hasher: ReturnType<typeof startHasher> | undefined;

export function hashInChildProcess(password: string): Promise<string>;
export function hashInChildProcess(password: string, stored: string): Promise<boolean>;
export async function hashInChildProcess(password: string, stored?: string) {
  const current: NonNullable<typeof hasher> = (hasher ??= startHasher(() => {
    if (hasher === current) hasher = undefined;
  }));
  const result = await current({ password, stored });
  if (result === undefined) throw new Error('A stored hash is broken, or hashing was cut short.');
  return result;
}
