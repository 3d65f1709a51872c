import { createHash } from 'node:crypto';

export type Chance = ReturnType<typeof createChance>;

/** Choices that are the same every time for one seed, and unrelated for the next. */
export function createChance(seed: number) {
  let draws = 0;
  const next = () =>
    createHash('sha256').update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32;

  return {
    odds: (probability: number) => next() < probability,
    between: (low: number, high: number) => Number((low + next() * (high - low)).toFixed(2)),
    pick: <Options extends readonly [unknown, ...unknown[]]>(options: Options): Options[number] =>
      options[Math.floor(next() * options.length)] ?? options[0],
  };
}
