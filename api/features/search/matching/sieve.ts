import type { PreferenceVerdict } from '#shared/domain/preferences/fields.ts';
import type { Range } from '#shared/domain/input/range.ts';
import { bitOf, highestId, placeOf, SLICE_IDS, SLICE_WORDS, without, wordOf, type Slice } from '#shared/domain/ids/slices.ts';
import type { NumberColumn } from '#api/features/members/search-index/number-column.ts';
import type { Selection } from '#api/features/members/search-index/selection.ts';
import type { TextColumn } from '#api/features/members/search-index/text-column.ts';
import { isMust } from '#api/features/members/wishes.ts';
import { overlaps } from './judge.ts';
import { STEP, UNRANKED } from './standings.ts';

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
 * The loops write every row and then count it or not, because a branch there would be a coin toss.
 */
export class Sieve {
  private ranks: Float64Array = new Float64Array();
  private floor = UNRANKED;
  length = 0;
  readonly ids = new Int32Array(SLICE_IDS);
  readonly standings = new Int16Array(SLICE_IDS);

  start(ranks: Float64Array, floor: number): void {
    this.ranks = ranks;
    this.floor = floor;
  }

  /** Takes in the ids of a run of a slice's words, as yet with no preference unmet. */
  fill(words: Slice, slice: number, from: number, to: number, { values: asked }: NumberColumn): void {
    const { ids, standings, ranks, floor } = this;
    const { theyAsk } = STEP;
    let kept = 0;
    for (let word = to - 1; word >= from; word--) {
      for (let left = words[word] ?? 0; left !== 0;) {
        const id = highestId(slice * SLICE_WORDS + word, left);
        left = without(left, id);
        const standing = (asked[id] ?? 0) * theyAsk;
        ids[kept] = id;
        standings[kept] = standing;
        kept += Number((ranks[standing] ?? floor) > floor);
      }
    }
    this.length = kept;
  }

  testWishes(wishes: WishSteps): void {
    const { ids, standings, length, ranks, floor } = this;
    const { codes } = wishes.column;
    const steps = wishes.known();
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const id = ids[at] ?? 0;
      const code = codes[id] ?? 0;
      const step = steps[code] ?? 0;
      const standing = (standings[at] ?? 0) + (step === NOT_JUDGED ? wishes.judge(code) : step);
      ids[kept] = id;
      standings[kept] = standing;
      kept += Number((ranks[standing] ?? floor) > floor);
    }
    this.length = kept;
  }

  /** Tests one of the viewer's ranges. */
  testRange(
    wanted: Required<Range>,
    { values: lows }: NumberColumn,
    { values: highs }: NumberColumn,
  ): void {
    const { ids, standings, length, ranks, floor } = this;
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const id = ids[at] ?? 0;
      const misses = Number(!overlaps(wanted, lows[id] ?? -1, highs[id] ?? -1));
      const standing = (standings[at] ?? 0) + misses * STEP.theyMiss;
      ids[kept] = id;
      standings[kept] = standing;
      kept += Number((ranks[standing] ?? floor) > floor);
    }
    this.length = kept;
  }

  /** Tests one of the viewer's lists, given those of the slice who meet it. */
  testList(meeting: Slice): void {
    const { ids, standings, length, ranks, floor } = this;
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const id = ids[at] ?? 0;
      const misses = Number(((meeting[placeOf(id)] ?? 0) & bitOf(id)) === 0);
      const standing = (standings[at] ?? 0) + misses * STEP.theyMiss;
      ids[kept] = id;
      standings[kept] = standing;
      kept += Number((ranks[standing] ?? floor) > floor);
    }
    this.length = kept;
  }

  testFilters(selection: Selection): void {
    const { ids, standings, length } = this;
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const id = ids[at] ?? 0;
      ids[kept] = id;
      standings[kept] = standings[at] ?? 0;
      kept += Number(selection.passing(wordOf(id), bitOf(id)) !== 0);
    }
    this.length = kept;
  }
}
