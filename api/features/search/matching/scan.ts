import { setImmediate as nextTurn } from 'node:timers/promises';
import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { isRangePreference } from '#shared/domain/preferences/ranges.ts';
import type { IdSet } from '#shared/domain/id-set.ts';
import { endsOf, judgeOf, rangeWanted, whoMeets, type Matching } from './judge.ts';
import { MOST_WORDS, Sieve, WishSteps } from './sieve.ts';
import { bestRankMissing, ranksFor, STEP, UNRANKED } from './standings.ts';

/** The first slice is small, because nothing can be dropped until it has set a floor. */
const FIRST_WORDS = 8;
const SAMPLE_WORDS = 16;
/** Other requests get a turn after this much work. */
const LONGEST_TURN_MS = 5;

/** A scan uses it only from the start of a slice to its end, so all scans share one. */
const sieve = new Sieve();

/** What a slice is put through, and for each of the viewer's lists, those who meet it. */
function testsOf(matching: Matching) {
  const { index, viewerId, wishes, candidates } = matching;
  const tests = [() => sieve.testFilters(candidates)];
  const lists: IdSet[] = [];
  for (const [preference, wish] of wishes) {
    if (isRangePreference(preference)) {
      const { low, high } = endsOf(matching, preference);
      const wanted = rangeWanted(matching, preference, wish);
      tests.push(() => sieve.testRange(wanted, low, high));
    } else {
      const meeting = whoMeets(matching, preference, wish);
      lists.push(meeting);
      tests.push(() => sieve.testList(meeting));
    }
  }
  for (const preference of RANKED_PREFERENCES) {
    const steps = new WishSteps(index.texts[preference], judgeOf(matching, preference, viewerId));
    tests.push(() => sieve.testWishes(steps));
  }
  return { tests, lists };
}

/** Those who miss none of the lists, and those who miss at most one, worked out 32 at a time. */
function shortlistsOf(candidates: IdSet, lists: IdSet[]): IdSet[] {
  const [none, atMostOne] = [candidates.clone(), candidates.clone()];
  for (const meeting of lists) {
    atMostOne.keep(meeting).addAll(none);
    none.keep(meeting);
  }
  return [none, atMostOne];
}

/** Tries each test on a sample, and puts first those that most of it fails. */
function strictestFirst(tests: (() => void)[], fillWithSample: () => void) {
  const tried = tests.map((test) => {
    fillWithSample();
    const sampled = sieve.length;
    test();
    let failures = 2 * (sampled - sieve.length);
    for (let at = 0; at < sieve.length; at++)
      if ((sieve.standings[at] ?? 0) % STEP.theyAsk) failures++;
    return { test, failures };
  });
  return tried.sort((a, b) => b.failures - a.failures).map(({ test }) => test);
}

/**
 * Visits the matches, highest id first. `visit` answers the floor: the scan may then pass over
 * anyone whose rank is not above it, and it ends if that is `Infinity`.
 */
export async function scanMatches(matching: Matching, visit: (id: number, rank: number) => number) {
  const { ids } = matching.candidates;
  const ranks = ranksFor(matching.wishes.length);
  const { tests, lists } = testsOf(matching);
  const shortlists = shortlistsOf(ids, lists);
  let floor = UNRANKED;

  function fill(from: IdSet, to: number, words: number, above: number) {
    sieve.ranks = ranks;
    sieve.floor = above;
    sieve.fill(from, Math.max(0, to - words), to, matching.index.numbers.wishes);
  }

  let to = ids.words.findLastIndex((bits) => bits !== 0) + 1;
  let words = FIRST_WORDS;
  let ordered = tests;
  let orderedFor: IdSet | undefined;
  let turnEnds = performance.now() + LONGEST_TURN_MS;
  while (to > 0 && floor < Infinity) {
    const from = shortlists.find((_, misses) => bestRankMissing(ranks, misses + 1) <= floor) ?? ids;
    if (from !== orderedFor)
      ordered = strictestFirst(tests, () => fill(from, to, SAMPLE_WORDS, UNRANKED));
    orderedFor = from;

    fill(from, to, words, floor);
    for (const test of ordered) if (sieve.length > 0) test();
    for (let at = 0; at < sieve.length; at++) {
      floor = visit(sieve.ids[at] ?? 0, ranks[sieve.standings[at] ?? 0] ?? UNRANKED);
    }
    to -= words;
    words = Math.min(2 * words, MOST_WORDS);

    if (performance.now() < turnEnds) continue;
    await nextTurn();
    turnEnds = performance.now() + LONGEST_TURN_MS;
  }
}
