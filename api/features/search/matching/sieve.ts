import type { Range } from '#shared/domain/input/range.ts';
import { highestId, without, type IdSet } from '#api/features/members/search-index/id-set.ts';
import type { NumberColumn } from '#api/features/members/search-index/number-column.ts';
import type { TextColumn } from '#api/features/members/search-index/text-column.ts';
import { overlaps } from './judge.ts';
import { STEP } from './standings.ts';

/** A column of texts, and the step that each text adds to a standing. It is asked once for each. */
export class TextSteps {
  private steps = new Int16Array();

  constructor(
    readonly column: TextColumn,
    readonly stepFor: (text: string) => number,
  ) {}

  /** By code, with -1 for those not yet asked for. The column may have learnt new texts. */
  known(): Int16Array {
    const { length } = this.column.texts;
    if (this.steps.length < length) this.steps = new Int16Array(length).fill(-1);
    return this.steps;
  }
}

export interface RangeStep {
  low: NumberColumn;
  high: NumberColumn;
  wanted: Required<Range>;
  /** For those outside the range. */
  step: number;
}

export type Test = TextSteps | RangeStep;

export const MOST_WORDS = 1024;

/**
 * A slice of candidates with their standings, highest id first. Each test reads one column, and
 * drops whoever could no longer rank above the floor, so later columns are read for very few.
 * The loops write every row and then count it or not, because a branch there would be a coin toss.
 */
export class Sieve {
  readonly ids = new Int32Array(MOST_WORDS * 32);
  readonly standings = new Int16Array(MOST_WORDS * 32);
  length = 0;

  /** Takes in the ids of a run of words, as yet with no preference unmet. */
  fill({ words }: IdSet, from: number, to: number, asked: NumberColumn, bar: Bar): void {
    const { ids, standings } = this;
    const { ranks, floor } = bar;
    const { values } = asked;
    const { theyAsk } = STEP;
    let kept = 0;
    for (let word = to - 1; word >= from; word--) {
      for (let left = words[word] ?? 0; left !== 0;) {
        const id = highestId(word, left);
        left = without(left, id);
        const standing = (values[id] ?? 0) * theyAsk;
        ids[kept] = id;
        standings[kept] = standing;
        kept += Number((ranks[standing] ?? floor) > floor);
      }
    }
    this.length = kept;
  }

  apply(test: Test, bar: Bar): void {
    if (this.length === 0) return;
    if (test instanceof TextSteps) this.applyTexts(test, bar);
    else this.applyRange(test, bar);
  }

  private applyTexts(test: TextSteps, { ranks, floor }: Bar) {
    const { ids, standings, length } = this;
    const { codes, texts } = test.column;
    const steps = test.known();
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const id = ids[at] ?? 0;
      const code = codes[id] ?? 0;
      let step = steps[code] ?? 0;
      if (step < 0) step = steps[code] = test.stepFor(texts[code] ?? '');
      const standing = (standings[at] ?? 0) + step;
      ids[kept] = id;
      standings[kept] = standing;
      kept += Number((ranks[standing] ?? floor) > floor);
    }
    this.length = kept;
  }

  private applyRange({ low, high, wanted, step }: RangeStep, { ranks, floor }: Bar) {
    const { ids, standings, length } = this;
    const [lows, highs] = [low.values, high.values];
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const id = ids[at] ?? 0;
      const misses = Number(!overlaps(wanted, lows[id] ?? -1, highs[id] ?? -1));
      const standing = (standings[at] ?? 0) + misses * step;
      ids[kept] = id;
      standings[kept] = standing;
      kept += Number((ranks[standing] ?? floor) > floor);
    }
    this.length = kept;
  }
}

/** What a candidate must clear to be kept: the rank of their standing must be above the floor. */
export interface Bar {
  ranks: Float64Array;
  floor: number;
}
