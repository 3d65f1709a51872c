import { allOf, anyOf, Worked } from '#shared/domain/ids/combine.ts';
import { IdList } from '#shared/domain/ids/id-list.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import { bitsWhere, countOfIds, EMPTY, SLICE_WORDS, type Ids } from '#shared/domain/ids/slices.ts';
import type { Range } from '#shared/domain/input/range.ts';
import type { NumberColumn } from './number-column.ts';

/** Takes a word of ids, and gives those that pass. */
type Test = (word: number, bits: number) => number;

/**
 * The members that a search is narrowing down to. Filters are only noted here, and applied as far
 * as the search reads: sets by the slice, and tests, which read members one by one, by the word.
 */
export class Selection {
  private kept: Ids[];
  private dropped: Ids[] = [];
  private tests: Test[] = [];

  constructor(...from: Ids[]) {
    this.kept = from;
  }

  /** The later a set is given, the sooner it is read, as the first is usually the widest. */
  keep(ids: Ids): this {
    this.kept = [ids, ...this.kept];
    return this;
  }

  drop(ids: Ids): this {
    this.dropped = [...this.dropped, ids];
    return this;
  }

  keepOnly(ids: readonly number[]): this {
    return this.keep(anyOf([], [IdList.of(ids)]));
  }

  dropEach(ids: readonly number[]): this {
    return this.drop(anyOf([], [IdList.of(ids)]));
  }

  /** Both ends are included. A member with no value is in no range. */
  keepInRange(column: NumberColumn, { min = 0, max = Infinity }: Range): this {
    const [above, below] = [min - 1, max + 1];
    this.tests = [...this.tests, (word, bits) => column.between(word, bits, above, below)];
    return this;
  }

  /** `keepInRange` for a figure that many search by. It spends memory to test fewer members. */
  keepFigure(column: NumberColumn, range: Range): this {
    const { above, beyond } = column.roughly(range);
    if (above) this.keep(above);
    if (beyond) this.drop(beyond);
    return this.keepInRange(column, range);
  }

  keepWhere(test: (id: number) => boolean): this {
    this.tests = [...this.tests, (word, bits) => bitsWhere(word, bits, test)];
    return this;
  }

  clone(): Selection {
    // The lists are replaced and never changed, so the two can share them.
    return Object.assign(new Selection(), this);
  }

  /** Those whom the sets allow. Put them through `passing`. */
  untested(): Ids {
    return allOf(this.kept, this.dropped);
  }

  passing(word: number, bits: number): number {
    let kept = bits;
    for (const test of this.tests) if (kept !== 0) kept = test(word, kept);
    return kept;
  }

  /** Tests everyone now. From then on the selection starts from these members. */
  all(): IdSet {
    const selected = new IdSet().addAll(this.tested());
    [this.kept, this.dropped, this.tests] = [[selected], [], []];
    return selected;
  }

  count(): number {
    return countOfIds(this.tested());
  }

  private tested(): Ids {
    const untested = this.untested();
    if (this.tests.length === 0) return untested;
    return new Worked(untested.sliceCount, (at, into) => {
      const words = untested.slice(at);
      if (words === EMPTY) return EMPTY;
      into.set(words);
      for (const test of this.tests) {
        for (let place = 0; place < SLICE_WORDS; place++) {
          const bits = into[place] ?? 0;
          if (bits !== 0) into[place] = test(at * SLICE_WORDS + place, bits);
        }
      }
      return into;
    });
  }
}
