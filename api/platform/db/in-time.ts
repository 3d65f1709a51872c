/** A database on a machine that has vanished does not refuse: it says nothing. */
const PATIENCE_MS = 5000;

/** The answer, or `undefined` if the query fails or takes too long. For probes, which must answer. */
export function inTime<T>(query: PromiseLike<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    const settle = (answer?: T) => {
      clearTimeout(timer);
      resolve(answer);
    };
    query.then(settle, () => settle());
  });
}
