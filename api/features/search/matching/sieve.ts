import type { PreferenceVerdict } from '#shared/domain/preferences/fields.ts';
import type { Range } from '#shared/domain/input/range.ts';
import {
  bitOf,
  highestId,
  placeOf,
  SLICE_IDS,
  SLICE_WORDS,
  without,
  wordOf,
  type Slice,
} from '#shared/domain/ids/slices.ts';
import type { Integers } from '#api/features/members/search-index/integers.ts';
import type { NumberColumn } from '#api/features/members/search-index/number-column.ts';
import type { Selection } from '#api/features/members/search-index/selection.ts';
import type { TextColumn } from '#api/features/members/search-index/text-column.ts';
import { isMust } from '#api/features/members/wishes.ts';
import { overlaps } from './judge.ts';
import { MOST_WISHES, STEP, UNRANKED } from './standings.ts';

const NOT_JUDGED = -1;

/** One preference's column of wishes, and the step that each adds. Each is judged at most once. */
export class WishSteps {
  private steps = new Int16Array([STEP.met]);

  constructor(
    readonly column: TextColumn,
    private readonly judgeViewer: (wish: string) => PreferenceVerdict,
  ) {}

  /** By code. The column may have learnt new wishes since the last slice. */
  known(): Int16Array {
    const { length } = this.column.texts;
    if (this.steps.length < length) this.steps = new Int16Array(length).fill(NOT_JUDGED, 1);
    return this.steps;
  }

  /** A blank in the viewer's own profile fails no must, or they would lose matches unawares. */
  judge(code: number): number {
    const wish = this.column.texts[code] ?? '';
    const verdict = this.judgeViewer(wish);
    const unmet = verdict === 'notMet' && isMust(wish) ? STEP.out : STEP.youMiss;
    return (this.steps[code] = verdict === 'met' ? STEP.met : unmet);
  }
}

/**
 * A slice of candidates with their standings, highest id first. Each test reads one column, and
 * drops whoever could no longer rank above the floor, so later columns are read for very few.
 */
export class Sieve {
  private ranks: Float64Array = new Float64Array();
  private floor = UNRANKED;
  length = 0;
  readonly ids = new Int32Array(SLICE_IDS);
  readonly standings = new Int16Array(SLICE_IDS);
  /** What the test under way adds to each standing. */
  private readonly steps = new Int32Array(SLICE_IDS);

  start(ranks: Float64Array, floor: number): void {
    this.ranks = ranks;
    this.floor = floor;
  }

  /** Takes in the ids of a run of a slice's words, with the best standing that there is. */
  fill(words: Slice, slice: number, from: number, to: number): void {
    const { ids } = this;
    let length = 0;
    for (let word = to - 1; word >= from; word--) {
      for (let left = words[word] ?? 0; left !== 0; length++) {
        const id = highestId(slice * SLICE_WORDS + word, left);
        left = without(left, id);
        ids[length] = id;
      }
    }
    this.length = length;
    this.standings.fill(MOST_WISHES * STEP.theyAsk, 0, length);
  }

  /** Lowers each standing to that of someone with as many preferences as they really have. */
  testCount({ values }: NumberColumn): void {
    const steps = this.gather(values);
    for (let at = 0; at < this.length; at++) {
      steps[at] = ((steps[at] ?? 0) - MOST_WISHES) * STEP.theyAsk;
    }
    this.takeSteps();
  }

  testWishes(wishes: WishSteps): void {
    const steps = this.gather(wishes.column.codes);
    const known = wishes.known();
    for (let at = 0; at < this.length; at++) {
      const code = steps[at] ?? 0;
      const step = known[code] ?? 0;
      steps[at] = step === NOT_JUDGED ? wishes.judge(code) : step;
    }
    this.takeSteps();
  }

  /** Tests one of the viewer's ranges. */
  testRange(
    wanted: Required<Range>,
    { values: lows }: NumberColumn,
    { values: highs }: NumberColumn,
  ): void {
    const { ids, steps } = this;
    for (let at = 0; at < this.length; at++) {
      const id = ids[at] ?? 0;
      steps[at] = Number(!overlaps(wanted, lows[id] ?? -1, highs[id] ?? -1)) * STEP.theyMiss;
    }
    this.takeSteps();
  }

  /** Tests one of the viewer's lists, given those of the slice who meet it. */
  testList(meeting: Slice): void {
    const { ids, steps } = this;
    for (let at = 0; at < this.length; at++) {
      const id = ids[at] ?? 0;
      steps[at] = Number(((meeting[placeOf(id)] ?? 0) & bitOf(id)) === 0) * STEP.theyMiss;
    }
    this.takeSteps();
  }

  testFilters(selection: Selection): void {
    const { ids, steps } = this;
    for (let at = 0; at < this.length; at++) {
      const id = ids[at] ?? 0;
      steps[at] = selection.passing(wordOf(id), bitOf(id)) === 0 ? STEP.out : STEP.met;
    }
    this.takeSteps();
  }

  /** In a loop of its own, so that the processor waits for many reads at once. */
  private gather(values: Integers): Int32Array {
    const { ids, steps, length } = this;
    for (let at = 0; at < length; at++) steps[at] = values[ids[at] ?? 0] ?? 0;
    return steps;
  }

  /** It writes every row and then counts it or not, because a branch would be a coin toss. */
  private takeSteps(): void {
    const { ids, standings, steps, length, ranks, floor } = this;
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const standing = (standings[at] ?? 0) + (steps[at] ?? 0);
      ids[kept] = ids[at] ?? 0;
      standings[kept] = standing;
      kept += Number((ranks[standing] ?? floor) > floor);
    }
    this.length = kept;
  }
}
