import { UnreadableFile } from './unreadable-file.ts';

export interface TurnLimits {
  /** How many files are decoded at once, each in a process of its own. */
  concurrency: number;
  /** How many more of each pace may wait for a turn. */
  maxWaiting: number;
}

export type Pace = 'quick' | 'slow';

/**
 * Returns a function that waits for a free decoding slot, and resolves with a function that frees
 * it. Slow work never takes every slot, so a photo does not wait behind a queue of documents.
 */
export function createTurns({ concurrency, maxWaiting }: TurnLimits) {
  const mostSlow = Math.max(1, concurrency - 1);
  const working = { quick: 0, slow: 0 };
  const waiting: { pace: Pace; go: () => void }[] = [];

  const hasRoom = (pace: Pace) =>
    working.quick + working.slow < concurrency && (pace === 'quick' || working.slow < mostSlow);

  function pass(pace: Pace) {
    working[pace]--;
    const next = waiting.find((each) => hasRoom(each.pace));
    if (!next) return;
    waiting.splice(waiting.indexOf(next), 1);
    working[next.pace]++;
    next.go();
  }

  return async (pace: Pace): Promise<() => void> => {
    if (hasRoom(pace)) working[pace]++;
    else if (waiting.filter((each) => each.pace === pace).length < maxWaiting) {
      await new Promise<void>((go) => waiting.push({ pace, go }));
    } else throw new UnreadableFile('busy');
    return () => pass(pace);
  };
}
