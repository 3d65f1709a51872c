import {
  addSlice,
  addToSlice,
  bitOf,
  countOfIds,
  deleteFromSlice,
  EMPTY,
  highestId,
  newSlice,
  placeOf,
  SLICE_WORDS,
  sliceOf,
  type Ids,
  type Slice,
} from './slices.ts';

/** A set of members' ids, with one bit for each. A million take 125 KB. */
export class IdSet implements Ids {
  private readonly slices: Slice[] = [];

  static of(ids: Iterable<number>): IdSet {
    const set = new IdSet();
    for (const id of ids) set.add(id);
    return set;
  }

  get sliceCount(): number {
    return this.slices.length;
  }

  slice(at: number): Slice {
    return at < this.slices.length ? (this.slices[at] ?? EMPTY) : EMPTY;
  }

  bitsOf(word: number): number {
    return this.slice(sliceOf(word * 32))[placeOf(word * 32)] ?? 0;
  }

  has(id: number): boolean {
    return ((this.slice(sliceOf(id))[placeOf(id)] ?? 0) & bitOf(id)) !== 0;
  }

  add(id: number): void {
    addToSlice(this.sliceToWrite(sliceOf(id)), id);
  }

  delete(id: number): void {
    if (this.has(id)) deleteFromSlice(this.slice(sliceOf(id)), id);
  }

  deleteAll(ids: readonly number[]): void {
    for (const id of ids) this.delete(id);
  }

  addAll(others: Ids): this {
    for (let at = 0; at < others.sliceCount; at++) {
      const words = others.slice(at);
      if (words !== EMPTY) addSlice(this.sliceToWrite(at), words);
    }
    return this;
  }

  /** A new set, of those in the lists who are in this one. */
  among(...lists: (readonly number[])[]): IdSet {
    return IdSet.of(lists.flat().filter((id) => this.has(id)));
  }

  size(): number {
    return countOfIds(this);
  }

  /** Lowest first, from `from` up to but without `to`. */
  idsBetween(from = 0, to = Infinity): number[] {
    const ids: number[] = [];
    for (const [at, words] of this.slices.entries()) {
      for (let place = 0; words !== EMPTY && place < SLICE_WORDS; place++) {
        for (let left = words[place] ?? 0; left !== 0; left &= left - 1) {
          const id = highestId(at * SLICE_WORDS + place, left & -left);
          if (id >= from && id < to) ids.push(id);
        }
      }
    }
    return ids;
  }

  private sliceToWrite(at: number): Slice {
    while (this.slices.length <= at) this.slices.push(EMPTY);
    const words = this.slice(at);
    return words === EMPTY ? (this.slices[at] = newSlice()) : words;
  }
}
