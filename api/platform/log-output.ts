import type { DestinationStream } from 'pino';

/** How much may wait in memory for a reader that has stalled. */
const MOST_WAITING_BYTES = 2 ** 22;

const ignore = () => {};

/**
 * Standard output, dropping the lines that it cannot take. With pino's own, a full disk ends the
 * process, and a stalled reader fills its memory.
 */
export function standardOutput(): DestinationStream {
  const { stdout } = process;
  stdout.off('error', ignore).on('error', ignore);
  return {
    write(line) {
      if (stdout.writableLength < MOST_WAITING_BYTES) stdout.write(line);
    },
  };
}
