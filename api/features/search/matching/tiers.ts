import {
  addSlice,
  EMPTY,
  inBoth,
  inFirstOnly,
  newSlice,
  type Ids,
  type Slice,
} from '#shared/domain/ids/slices.ts';

/** Whoever is not `inside` these ids, or is when they should not be, is sure to miss a preference. */
export interface Condition {
  ids: Ids;
  inside: boolean;
}

/** Tier 0 fails no condition, tier 1 fails one, and the last fails this many or more. */
export const LAST_TIER = 3;

/** They are used only within one call and the reading of its answer, so all scans share them. */
const counters = Array.from({ length: LAST_TIER + 1 }, newSlice);

/** Those of a slice of candidates who are in a tier. `readSlice` reads that slice of a condition. */
export function inTier(
  tier: number,
  candidates: Slice,
  conditions: Condition[],
  readSlice: (ids: Ids) => Slice,
): Slice {
  // By a number of failures, those who have had no more so far.
  const atMost = Array.from({ length: Math.min(tier + 1, LAST_TIER) }, () => candidates);
  for (const { ids, inside } of conditions) {
    if (atMost.at(-1) === EMPTY) break;
    const words = readSlice(ids);
    for (let failures = atMost.length - 1; failures >= 0; failures--) {
      const [into = EMPTY, before = EMPTY] = [counters[failures], atMost[failures]];
      const meeting = (inside ? inBoth : inFirstOnly)(into, before, words);
      const spare = atMost[failures - 1] ?? EMPTY;
      if (spare !== EMPTY && meeting !== into) into.set(meeting);
      addSlice(into, spare);
      atMost[failures] = spare === EMPTY ? meeting : into;
    }
  }
  return inFirstOnly(
    counters[LAST_TIER] ?? EMPTY,
    atMost[tier] ?? candidates,
    atMost[tier - 1] ?? EMPTY,
  );
}
