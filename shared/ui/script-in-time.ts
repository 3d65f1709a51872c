import { timeOut } from '#shared/contracts/client.ts';

const SCRIPT_TIME_LIMIT_MS = 45_000;

/** A script's download cannot be stopped, but it need not be waited for without end. */
export function scriptInTime<Result>(
  loading: Promise<Result>,
  limitMs = SCRIPT_TIME_LIMIT_MS,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(timeOut()), limitMs);
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
