import type { Range } from '#shared/domain/input/range.ts';
import { bitsWhere, type IdSet } from '#shared/domain/id-set.ts';
import type { NumberColumn } from './number-column.ts';

/** Takes a word of ids, and gives those that pass. */
type Test = (word: number, bits: number) => number;

/**
 * The members that a search is narrowing down to: those of `ids` who pass the tests. A test reads
 * members one by one, so it waits until it is needed. The first page of a search tests very few.
 */
export class Selection {
  constructor(
    readonly ids: IdSet,
    private readonly tests: Test[] = [],
  ) {}

  /** Both ends are included. A member with no value is in no range. */
  keepInRange(column: NumberColumn, { min = 0, max = Infinity }: Range): void {
    this.tests.push((word, bits) => column.between(word, bits, min - 1, max + 1));
  }

  keepWhere(test: (id: number) => boolean): void {
    this.tests.push((word, bits) => bitsWhere(word, bits, test));
  }

  /** Another selection with the same `ids`, and one more test. */
  where(test: (id: number) => boolean): Selection {
    const narrower = new Selection(this.ids, [...this.tests]);
    narrower.keepWhere(test);
    return narrower;
  }

  clone(): Selection {
    return new Selection(this.ids.clone(), [...this.tests]);
  }

  /** Another selection, of those in a set that it takes over. */
  within(ids: IdSet): Selection {
    return new Selection(ids.keep(this.ids), [...this.tests]);
  }

  passing(word: number, bits: number): number {
    let kept = bits;
    for (const test of this.tests) if (kept !== 0) kept = test(word, kept);
    return kept;
  }

  /** Tests everyone now, which leaves `ids` with just those who are selected. */
  all(): IdSet {
    const { words } = this.ids;
    for (const test of this.tests.splice(0)) {
      for (let word = 0; word < words.length; word++) {
        const bits = words[word] ?? 0;
        if (bits !== 0) words[word] = test(word, bits);
      }
    }
    return this.ids;
  }
}
