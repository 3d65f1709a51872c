import { addToSlice, SLICE_IDS, sliceOf, type Slice } from './slices.ts';

/**
 * Ids at four bytes each, for a group too small to be worth a set. They are kept highest first,
 * which is the order that an index is loaded in. One that is added twice is held twice.
 */
export class IdList {
  length: number;

  constructor(private ids: Int32Array = new Int32Array()) {
    this.length = ids.length;
  }

  static of(ids: readonly number[]): IdList {
    return new IdList(Int32Array.from(ids).sort().reverse());
  }

  get sliceCount(): number {
    return this.length === 0 ? 0 : sliceOf(this.ids[0] ?? 0) + 1;
  }

  /** Valid until the next change. */
  all(): Int32Array {
    return this.ids.subarray(0, this.length);
  }

  add(id: number): void {
    const { length } = this;
    if (length === this.ids.length) {
      const longer = new Int32Array(length + (length >> 2) + 4);
      longer.set(this.ids);
      this.ids = longer;
    }
    const at = length === 0 || id <= (this.ids[length - 1] ?? 0) ? length : this.firstBelow(id);
    if (at < length) this.ids.copyWithin(at + 1, at, length);
    this.ids[at] = id;
    this.length += 1;
  }

  /** The id must be in the list. */
  delete(id: number): void {
    const at = this.firstBelow(id + 1);
    this.ids.copyWithin(at, at + 1, this.length--);
  }

  /** Adds the ids of one slice to `words`, and says whether there were any. */
  writeSlice(at: number, words: Slice): boolean {
    const { ids, length } = this;
    const lowest = at * SLICE_IDS;
    const first = this.firstBelow(lowest + SLICE_IDS);
    let next = first;
    for (; next < length && (ids[next] ?? 0) >= lowest; next++) addToSlice(words, ids[next] ?? 0);
    return next > first;
  }

  private firstBelow(id: number): number {
    let low = 0;
    for (let high = this.length; low < high;) {
      const middle = (low + high) >>> 1;
      if ((this.ids[middle] ?? 0) < id) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
