import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  EMPTY,
  inBoth,
  newSlice,
  SLICE_IDS,
  SLICE_WORDS,
  type Ids,
  type Slice,
} from '#shared/domain/ids/slices.ts';
import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { isRangePreference } from '#shared/domain/preferences/ranges.ts';
import { endsOf, judgeOf, rangeWanted, whoMeets, type Matching } from './judge.ts';
import { Sieve, WishSteps } from './sieve.ts';
import { fewestWishesToBeat, ranksFor, UNRANKED } from './standings.ts';
import { inTier, LAST_TIER, type Condition } from './tiers.ts';

/** The first run of words is short, because nothing can be dropped until it has set a floor. */
const FIRST_WORDS = 16;
/** Other requests get a turn after this much work. */
const LONGEST_TURN_MS = 5;

/** A scan uses these only from the start of a slice to its end, so all scans share them. */
const sieve = new Sieve();
const hopeful = newSlice();

export interface Visitor {
  /** A member with a lower id is wanted only if their rank is above this. */
  floorBelow(id: number): number;
  visit(id: number, rank: number): void;
}

interface Test {
  run: () => void;
  /** The share of candidates that it has lately let through. */
  passing: number;
}

/** What the viewer's preferences rule out by the slice, and what each candidate is then put through. */
function testsOf(matching: Matching, readSlice: (ids: Ids) => Slice) {
  const { index, viewerId, wishes, candidates } = matching;
  const conditions: Condition[] = [];
  const runs = [() => sieve.testCount(index.numbers.wishes)];
  for (const preference of RANKED_PREFERENCES) {
    // No one has this preference.
    if (index.texts[preference].texts.length === 1) continue;
    const steps = new WishSteps(index.texts[preference], judgeOf(matching, preference, viewerId));
    runs.push(() => sieve.testWishes(steps));
  }
  for (const [preference, wish] of wishes) {
    if (isRangePreference(preference)) {
      const { low, high } = endsOf(matching, preference);
      const wanted = rangeWanted(matching, preference, wish);
      const { above } = high.roughly({ min: wanted.min });
      const { beyond } = low.roughly({ max: wanted.max });
      if (above) conditions.push({ ids: above, inside: true });
      if (beyond) conditions.push({ ids: beyond, inside: false });
      runs.push(() => sieve.testRange(wanted, low, high));
    } else {
      const meeting = whoMeets(matching, preference, wish);
      conditions.push({ ids: meeting, inside: true });
      runs.push(() => sieve.testList(readSlice(meeting)));
    }
  }
  runs.push(() => sieve.testFilters(candidates));
  return { conditions, tests: runs.map((run): Test => ({ run, passing: 1 })) };
}

/** Puts the sieve through the tests, and then puts first those that dropped the most. */
function runTests(tests: Test[]): void {
  for (const test of tests) {
    const before = sieve.length;
    if (before === 0) break;
    test.run();
    test.passing = (3 * test.passing + sieve.length / before) / 4;
  }
  tests.sort((a, b) => a.passing - b.passing);
}

/**
 * Visits the matches that are wanted. Those who may meet all of the viewer's preferences come
 * first, and they usually raise the floor so far that no one else need be read.
 */
export async function scanMatches(matching: Matching, visitor: Visitor): Promise<void> {
  const { wishes: wishCounts } = matching.index.numbers;
  const ranks = ranksFor(matching.wishes.length);
  // A slice of a list is worked out once, for its condition and for its test.
  const read = new Map<Ids, Slice>();
  let slice = 0;
  const readSlice = (ids: Ids) =>
    read.get(ids) ?? read.set(ids, ids.slice(slice)).get(ids) ?? EMPTY;
  const { conditions, tests } = testsOf(matching, readSlice);
  const candidates = matching.candidates.untested();
  let wordsAtOnce = FIRST_WORDS;

  function scanSlice(tier: number) {
    const floor = visitor.floorBelow((slice + 1) * SLICE_IDS);
    const fewest = fewestWishesToBeat(ranks, tier, floor);
    if (fewest === undefined) return;
    read.clear();
    const { above: asking } = wishCounts.roughly({ min: fewest });
    const all = candidates.slice(slice);
    const words = inTier(
      tier,
      asking ? inBoth(hopeful, all, asking.slice(slice)) : all,
      conditions,
      readSlice,
    );
    for (let to = SLICE_WORDS; to > 0 && words !== EMPTY;) {
      const from = Math.max(0, to - wordsAtOnce);
      sieve.start(ranks, visitor.floorBelow(slice * SLICE_IDS + to * 32));
      sieve.fill(words, slice, from, to);
      if (sieve.length > 0) runTests(tests);
      for (let at = 0; at < sieve.length; at++) {
        visitor.visit(sieve.ids[at] ?? 0, ranks[sieve.standings[at] ?? 0] ?? UNRANKED);
      }
      to = from;
      wordsAtOnce = Math.min(2 * wordsAtOnce, SLICE_WORDS);
    }
  }

  let turnEnds = performance.now() + LONGEST_TURN_MS;
  for (let tier = 0; tier <= Math.min(LAST_TIER, conditions.length); tier++) {
    for (slice = candidates.sliceCount - 1; slice >= 0; slice--) {
      scanSlice(tier);
      if (performance.now() < turnEnds) continue;
      await nextTurn();
      turnEnds = performance.now() + LONGEST_TURN_MS;
    }
  }
}
