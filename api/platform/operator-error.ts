/** Something the operator can put right. Its message is one line that names the cause. */
export class OperatorError extends Error {}

/** On one line, for a terminal. */
export const messageOf = (error: unknown) =>
  (error instanceof Error ? error.message : String(error)).replaceAll(/\s*\n\s*/g, ' ');

/** The `code` that Node.js and the database drivers put on their errors. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  // Objection wraps the driver's error.
  const cause = 'nativeError' in error ? error.nativeError : error;
  const hasCode = typeof cause === 'object' && cause !== null && 'code' in cause;
  return hasCode && typeof cause.code === 'string' ? cause.code : undefined;
}

/** `null` if the file or folder is not there. */
export const unlessMissing = <T>(reading: Promise<T>) =>
  reading.catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  });
