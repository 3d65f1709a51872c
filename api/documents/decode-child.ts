import { forkProgram } from '#api/processes/fork-program.ts';
import type { Job, Progress, Reply, Results } from './messages.ts';
import { UnreadableFile } from './unreadable-file.ts';

const START_TIMEOUT_MS = 60_000;

export interface Limits {
  /** How long a process may stay silent over a file. Its own caps on processor time come first. */
  timeoutMs: number;
  maxMemoryBytes: number;
  /** How long a process with nothing to do is kept. */
  idleMs: number;
  /** One of the operating system's, in place of the usual one for a child process. */
  priority?: number;
}

const isProgress = (message: object | string): message is Progress =>
  typeof message === 'object' && 'share' in message;

export type DecodeChild = ReturnType<typeof startDecodeChild>;

/** One decoding process, as the server sees it. It takes one job at a time. */
export function startDecodeChild({ timeoutMs, maxMemoryBytes, idleMs, priority }: Limits) {
  const child = forkProgram(import.meta.url, 'decode-process', {
    priority,
    args: [process.pid, maxMemoryBytes].map(String),
    // These keep glibc from hoarding freed memory, and libvips from unpacking a large picture into
    // a temporary file.
    env: { MALLOC_ARENA_MAX: '2', VIPS_DISC_THRESHOLD: '2g' },
  });
  // An idle child must not keep the server running; during a job, the job's timer does.
  child.unref();
  child.channel?.unref();

  let isUsable = true;
  let idleTimer: NodeJS.Timeout | undefined;

  const ended = new Promise<void>((resolve) => {
    child.once('exit', () => resolve());
    child.on('error', () => {
      kill();
      // A process that never started has no exit to wait for.
      if (child.pid === undefined) resolve();
    });
  }).then(() => {
    isUsable = false;
  });

  function kill() {
    isUsable = false;
    clearTimeout(idleTimer);
    if (child.pid !== undefined) child.kill('SIGKILL');
  }

  /** Undefined if the process ends first. It is killed if it takes too long. */
  function nextMessage<Message extends object | string>(
    withinMs: number,
    onProgress?: (share: number) => void,
  ): Promise<Message | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => void stop(), withinMs);
      const hear = (message: Message | Progress) => {
        if (!isProgress(message)) return settle(message);
        timer.refresh();
        onProgress?.(message.share);
      };
      const settle = (message?: Message) => {
        clearTimeout(timer);
        child.off('message', hear).off('exit', giveUp).off('error', giveUp);
        resolve(message);
      };
      const giveUp = () => settle();
      child.on('message', hear).once('exit', giveUp).once('error', giveUp);
    });
  }

  function stop(): Promise<void> {
    child.ref();
    kill();
    return ended;
  }

  const started = nextMessage<'ready'>(START_TIMEOUT_MS);

  async function run<J extends Job>(
    job: J,
    onProgress?: (share: number) => void,
  ): Promise<Results[J['kind']]> {
    clearTimeout(idleTimer);
    // The installation's fault, not the file's.
    if (!(await started)) throw new Error('The image decoding process could not start.');

    child.send(job);
    const reply = await nextMessage<Reply<J['kind']>>(timeoutMs, onProgress);
    if (!reply) {
      await ended;
      throw new UnreadableFile(child.signalCode === 'SIGKILL' ? 'tooSlow' : 'corrupt');
    }

    // What a large file leaves behind must not count against the next one.
    if (reply.residentBytes > maxMemoryBytes / 2) await stop();
    else idleTimer = setTimeout(kill, idleMs).unref();

    if ('fault' in reply.outcome) throw new Error(`A decoder failed. ${reply.outcome.fault}`);
    if ('refusal' in reply.outcome) throw new UnreadableFile(reply.outcome.refusal);
    return reply.outcome.result;
  }

  return { run, stop, ended, isUsable: () => isUsable };
}
