import type { Chance } from '#api/demo/drawings/chance.ts';

const GRAIN = 2 ** 32;

/** Draws the option of rank n with a weight of 1/n: a few are common, and most are rare. */
export function zipf<T>(ranked: readonly T[]): (chance: Chance) => T {
  let total = 0;
  const reached = ranked.map((_, index) => (total += 1 / (index + 1)));
  return (chance) => {
    const point = (chance.whole(0, GRAIN - 1) / GRAIN) * total;
    let [low, high] = [0, ranked.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((reached[middle] ?? total) > point) high = middle;
      else low = middle + 1;
    }
    return ranked[low] as T;
  };
}
