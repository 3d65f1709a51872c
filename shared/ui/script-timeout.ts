import { timeOut } from '#shared/contracts/client.ts';

const SCRIPT_TIME_LIMIT_MS = 45_000;

/** Rejects if a script takes too long to load. The download itself cannot be cancelled. */
export function withScriptTimeout<Result>(
  loading: Promise<Result>,
  limitMs = SCRIPT_TIME_LIMIT_MS,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(timeOut()), limitMs);
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
