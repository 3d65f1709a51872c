import type { Log } from './log.ts';

/** For a poll, which would otherwise log an outage several times a second. A failure is `undefined`. */
export function logOnce(log: Log, message: string) {
  let isFailing = false;
  return async <T>(attempt: Promise<T>): Promise<T | undefined> => {
    try {
      const result = await attempt;
      isFailing = false;
      return result;
    } catch (error) {
      if (!isFailing) log.error({ err: error }, message);
      isFailing = true;
      return undefined;
    }
  };
}
