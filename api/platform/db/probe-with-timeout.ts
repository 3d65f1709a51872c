/** A query to a host that is down can hang, so time out. */
const TIMEOUT_MS = 5000;

/** The query's result, or `undefined` if it fails or takes too long. */
export function probeWithTimeout<T>(query: PromiseLike<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), TIMEOUT_MS);
    const settle = (answer?: T) => {
      clearTimeout(timer);
      resolve(answer);
    };
    query.then(settle, () => settle());
  });
}
