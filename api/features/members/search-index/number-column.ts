import { highestId, roomFor, without, wordOf } from './id-set.ts';
import { withInteger, type Integers } from './integers.ts';
import type { SortKey } from './sort-key.ts';

function lengthened(bounds: Float64Array, length: number, blank: number): Float64Array {
  const longer = new Float64Array(length).fill(blank);
  longer.set(bounds);
  return longer;
}

/** A whole number for each member. */
export class NumberColumn implements SortKey<number> {
  values: Integers = new Int8Array();
  private lowest: Float64Array = new Float64Array();
  private highest: Float64Array = new Float64Array();

  set(id: number, value: number): void {
    this.values = withInteger(this.values, id, value);
    const word = wordOf(id);
    if (word >= this.lowest.length) {
      this.lowest = lengthened(this.lowest, roomFor(word), Infinity);
      this.highest = lengthened(this.highest, roomFor(word), -Infinity);
    }
    if (value < (this.lowest[word] ?? 0)) this.lowest[word] = value;
    if (value > (this.highest[word] ?? 0)) this.highest[word] = value;
  }

  valueAt(id: number): number {
    return this.values[id] ?? 0;
  }

  between(word: number, bits: number, above = -Infinity, below = Infinity): number {
    const lowest = this.lowest[word] ?? 0;
    const highest = this.highest[word] ?? 0;
    if (highest <= above || lowest >= below) return 0;
    if (lowest > above && highest < below) return bits;

    // As `bitsWhere`, without a call for each member: searches spend most of their time here.
    const { values } = this;
    let kept = bits;
    for (let left = bits; left !== 0;) {
      const id = highestId(word, left);
      const value = values[id] ?? 0;
      left = without(left, id);
      if (value <= above || value >= below) kept = without(kept, id);
    }
    return kept;
  }
}
