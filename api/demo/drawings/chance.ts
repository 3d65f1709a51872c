import { createHash } from 'node:crypto';

export type Chance = ReturnType<typeof createChance>;
export type Weighted<T> = readonly (readonly [option: T, weight: number])[];

function chosen<T>(option: T | undefined): T {
  if (option === undefined) throw new RangeError('There is nothing to choose from.');
  return option;
}

/** Choices that are the same every time for one seed, and unrelated for the next. */
export function createChance(seed: number | string) {
  const digest = createHash('sha256').update(String(seed)).digest();
  let state = digest.readUInt32BE(0);
  const stride = digest.readUInt32BE(4) | 1;

  // A counter through an integer hash: a large demo makes millions of choices.
  function next(): number {
    state = (state + stride) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  }

  return {
    odds: (probability: number) => next() < probability,
    between: (low: number, high: number) => Math.round((low + next() * (high - low)) * 100) / 100,
    /** Both ends included. */
    whole: (low: number, high: number) => low + Math.floor(next() * (high - low + 1)),
    /** As likely to fall in one doubling as in the next, as waits and incomes do. */
    skewed: (low: number, high: number) => Math.round(low * (high / low) ** next()),
    pick: <const T>(options: readonly T[]) => chosen(options[Math.floor(next() * options.length)]),
    weighted<const T>(options: Weighted<T>): T {
      let left = next() * options.reduce((sum, [, weight]) => sum + weight, 0);
      return chosen(options.find(([, weight]) => (left -= weight) < 0))[0];
    },
  };
}
