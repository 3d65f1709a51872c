import { pino, type DestinationStream, type Logger } from 'pino';
import { errorCode } from './operator-error.ts';

export type Log = Logger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** Drivers hang the failed query and its values on their errors, so only these parts are kept. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, code: errorCode(error), stack: error.stack };
}

/** How much may wait in memory for a reader that has stalled. */
const MOST_WAITING_BYTES = 2 ** 22;

const ignore = () => {};
const sendWaiting = () => process.stdout.uncork();

/**
 * Standard output, dropping the lines that it cannot take. With pino's own, a full disk ends the
 * process, and a stalled reader fills its memory.
 */
function standardOutput(): DestinationStream {
  const { stdout } = process;
  stdout.off('error', ignore).on('error', ignore);
  process.off('exit', sendWaiting).on('exit', sendWaiting);
  return {
    write(line) {
      if (stdout.writableLength >= MOST_WAITING_BYTES) return;
      // The lines of one turn of the event loop share a system call.
      if (stdout.writableCorked === 0) {
        stdout.cork();
        setImmediate(sendWaiting);
      }
      stdout.write(line);
    },
  };
}

export function createLog(
  level: (typeof LOG_LEVELS)[number],
  destination: DestinationStream = standardOutput(),
): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
