import { startDecodeChild, type DecodeChild, type Limits } from './decode-child.ts';
import type { Job, Results } from './messages.ts';
import { createTurns, type Pace, type TurnLimits } from './turns.ts';
import { UnreadableFile } from './unreadable-file.ts';

export type PoolOptions = Limits & TurnLimits;

interface Listeners {
  onStart?: () => void;
  onProgress?: (share: number) => void;
}

/** Decoding processes that are started as they are needed, and the line of jobs that wait for them. */
export function createPool({ concurrency, maxWaiting, ...limits }: PoolOptions) {
  const children = new Set<DecodeChild>();
  const working = new Set<DecodeChild>();
  const takeTurn = createTurns({ concurrency, maxWaiting });
  let isClosed = false;

  function freeChild(): DecodeChild {
    if (isClosed) throw new UnreadableFile('busy');
    const idle = [...children].find((child) => child.isUsable() && !working.has(child));
    if (idle) return idle;
    const child = startDecodeChild(limits);
    children.add(child);
    void child.ended.then(() => children.delete(child));
    return child;
  }

  async function run<J extends Job>(
    job: J,
    pace: Pace,
    { onStart, onProgress }: Listeners = {},
  ): Promise<Results[J['kind']]> {
    const passTurn = await takeTurn(pace);
    let child: DecodeChild | undefined;
    try {
      child = freeChild();
      working.add(child);
      onStart?.();
      return await child.run(job, onProgress);
    } catch (error) {
      throw isClosed ? new UnreadableFile('busy') : error;
    } finally {
      if (child) working.delete(child);
      passTurn();
    }
  }

  async function close() {
    isClosed = true;
    await Promise.all([...children].map((child) => child.stop()));
  }

  return { run, close };
}
