import { setImmediate as nextTurn } from 'node:timers/promises';
import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { isRangePreference } from '#shared/domain/preferences/ranges.ts';
import type { IdSet } from '#api/features/members/search-index/id-set.ts';
import { keysOf } from '#api/features/members/search-index/text-column.ts';
import { isMust, subjectOfWish } from '#api/features/members/wishes.ts';
import {
  endsOf,
  judgeOf,
  keysWanted,
  rangeWanted,
  sharesKey,
  type Judging,
  type Wishes,
} from './judge.ts';
import { MOST_WORDS, Sieve, TextSteps, type Test } from './sieve.ts';
import { ranksFor, STEP, UNRANKED } from './standings.ts';

/** The first slice is small, because nothing can be dropped until it has set a floor. */
const FIRST_WORDS = 8;
/** Other requests get a turn after this much work. */
const LONGEST_TURN_MS = 5;

export interface Matching extends Judging {
  viewerId: number;
  /** The viewer's. */
  wishes: Wishes;
  candidates: IdSet;
}

/** A candidate who does not say fails the viewer's must, as they would fail a filter. */
const viewersTests = (matching: Matching): Test[] =>
  matching.wishes.map(([preference, wish]) => {
    const step = isMust(wish) ? STEP.out : STEP.theyMiss;
    if (isRangePreference(preference)) {
      return {
        ...endsOf(matching, preference),
        wanted: rangeWanted(matching, preference, wish),
        step,
      };
    }
    const wanted = keysWanted(matching, preference, wish);
    const column = matching.index.texts[subjectOfWish(preference)];
    return new TextSteps(column, (text) => (sharesKey(wanted, keysOf(text)) ? STEP.met : step));
  });

/** A blank in the viewer's own profile fails no must, or they would lose matches unawares. */
const candidatesTests = (matching: Matching): Test[] =>
  RANKED_PREFERENCES.map((preference) => {
    const judge = judgeOf(matching, preference, matching.viewerId);
    return new TextSteps(matching.index.texts[preference], (wish) => {
      const verdict = wish === '' ? 'met' : judge(wish);
      if (verdict === 'met') return STEP.met;
      return verdict === 'notMet' && isMust(wish) ? STEP.out : STEP.youMiss;
    });
  });

/** Scans use it only between their turns, so one is enough. */
const sieve = new Sieve();

/** Tries the tests on the newest candidates, and puts first those that most of them fail. */
function strictestFirst({ index, candidates }: Matching, tests: Test[], ranks: Float64Array) {
  const to = candidates.words.findLastIndex((bits) => bits !== 0) + 1;
  const bar = { ranks, floor: UNRANKED };
  function strictness(test: Test) {
    sieve.fill(candidates, Math.max(0, to - FIRST_WORDS), to, index.numbers.wishes, bar);
    const tried = sieve.length;
    sieve.apply(test, bar);
    const unmet = sieve.standings.subarray(0, sieve.length).filter((each) => each % STEP.theyAsk);
    return 2 * (tried - sieve.length) + unmet.length;
  }
  const tried = tests.map((test) => ({ test, strictness: strictness(test) }));
  return tried.sort((a, b) => b.strictness - a.strictness).map(({ test }) => test);
}

/**
 * Visits the matches, highest id first. `visit` answers the floor: the scan may then pass over
 * anyone whose rank is not above it, and it ends if that is `Infinity`.
 */
export async function scanMatches(matching: Matching, visit: (id: number, rank: number) => number) {
  const { index, candidates, wishes } = matching;
  const ranks = ranksFor(wishes.length);
  const tests = strictestFirst(
    matching,
    [...viewersTests(matching), ...candidatesTests(matching)],
    ranks,
  );
  const bar = { ranks, floor: UNRANKED };
  let turnEnds = performance.now() + LONGEST_TURN_MS;

  let [to, words] = [candidates.words.length, FIRST_WORDS];
  while (to > 0 && bar.floor < Infinity) {
    sieve.fill(candidates, Math.max(0, to - words), to, index.numbers.wishes, bar);
    to -= words;
    if (sieve.length > 0 || bar.floor > UNRANKED) words = Math.min(2 * words, MOST_WORDS);
    for (const test of tests) sieve.apply(test, bar);
    for (let at = 0; at < sieve.length; at++) {
      bar.floor = visit(sieve.ids[at] ?? 0, ranks[sieve.standings[at] ?? 0] ?? UNRANKED);
    }
    if (performance.now() < turnEnds) continue;
    await nextTurn();
    turnEnds = performance.now() + LONGEST_TURN_MS;
  }
}
