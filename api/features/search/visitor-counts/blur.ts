import { createHash } from 'node:crypto';

/** Up to this many are taken off for ever, so that an average of many weeks is still not exact. */
const MOST_LASTING = 3;
/** Up to this many more each time, so that a figure can change when no one has come or gone. */
const MOST_PASSING = 5;

const upTo = (most: number, secret: string) =>
  createHash('sha256').update(secret).digest().readUInt32BE() % (most + 1);

/** To tens below 100, to fifties below 1,000, and so on. */
function roundDown(count: number): number {
  const step = count < 100 ? 10 : 10 ** Math.floor(Math.log10(count)) / 2;
  return count - (count % step);
}

/**
 * A round figure that the count reaches, or `null`. Rounding alone would give away the person who
 * takes a count from 19 to 20, so a secret few are taken off first. Nothing is ever added.
 */
export function blur(count: number, secrets: { lasting: string; passing: string }): number | null {
  const lowered = count - upTo(MOST_LASTING, secrets.lasting) - upTo(MOST_PASSING, secrets.passing);
  return lowered < 10 ? null : roundDown(lowered);
}
