/** Ids are taken 32 at a time: a word, whose bits say which of them are in. */
export const wordOf = (id: number) => id >>> 5;
export const bitOf = (id: number) => 1 << (id & 31);

/** The highest of the ids that these bits of a word stand for. */
export const highestId = (word: number, bits: number) => word * 32 + 31 - Math.clz32(bits);
export const without = (bits: number, id: number) => bits & ~bitOf(id);

/** Those of a word's ids that pass a test. */
export function bitsWhere(word: number, bits: number, test: (id: number) => boolean): number {
  let kept = bits;
  for (let left = bits; left !== 0;) {
    const id = highestId(word, left);
    left = without(left, id);
    if (!test(id)) kept = without(kept, id);
  }
  return kept;
}

/** How long to make an array that must hold `index`, so that it need not grow again soon. */
export const roomFor = (index: number) => index + (index >>> 4) + 32;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A set of members' ids, with one bit for each. A million take 125 KB. */
export class IdSet {
  words: Int32Array;

  constructor(idsBelow = 0) {
    this.words = new Int32Array(Math.ceil(idsBelow / 32));
  }

  bitsOf(word: number): number {
    return word < this.words.length ? (this.words[word] ?? 0) : 0;
  }

  has(id: number): boolean {
    return (this.bitsOf(wordOf(id)) & bitOf(id)) !== 0;
  }

  add(id: number): void {
    const word = wordOf(id);
    if (word >= this.words.length) this.grow(roomFor(word));
    this.words[word] = (this.words[word] ?? 0) | bitOf(id);
  }

  addEach(ids: ArrayLike<number>): this {
    for (let at = 0; at < ids.length; at++) this.add(ids[at] ?? 0);
    return this;
  }

  delete(id: number): void {
    if (this.has(id)) this.words[wordOf(id)] = without(this.words[wordOf(id)] ?? 0, id);
  }

  deleteAll(ids: readonly number[]): void {
    for (const id of ids) this.delete(id);
  }

  addAll({ words: others }: IdSet): this {
    if (others.length > this.words.length) this.grow(others.length);
    const { words } = this;
    for (let at = 0; at < others.length; at++) words[at] = (words[at] ?? 0) | (others[at] ?? 0);
    return this;
  }

  /** Keeps only those who are in the other set too. */
  keep({ words: others }: IdSet): this {
    const { words } = this;
    const shared = Math.min(words.length, others.length);
    for (let at = 0; at < shared; at++) words[at] = (words[at] ?? 0) & (others[at] ?? 0);
    words.fill(0, shared);
    return this;
  }

  drop({ words: others }: IdSet): this {
    const { words } = this;
    const shared = Math.min(words.length, others.length);
    for (let at = 0; at < shared; at++) words[at] = (words[at] ?? 0) & ~(others[at] ?? 0);
    return this;
  }

  /** A new set, of those in the lists who are in this one. */
  among(...lists: (readonly number[])[]): IdSet {
    const found = new IdSet(this.words.length * 32);
    for (const ids of lists) for (const id of ids) if (this.has(id)) found.add(id);
    return found;
  }

  clone(): IdSet {
    const copy = new IdSet();
    copy.words = this.words.slice();
    return copy;
  }

  size(): number {
    const { words } = this;
    let size = 0;
    for (let at = 0; at < words.length; at++) size += countBits(words[at] ?? 0);
    return size;
  }

  /** Lowest first, from `from` up to but without `to`. */
  idsBetween(from = 0, to = Infinity): number[] {
    const ids: number[] = [];
    for (let word = wordOf(from); word < this.words.length && word * 32 < to; word++) {
      for (let left = this.words[word] ?? 0; left !== 0; left &= left - 1) {
        const id = highestId(word, left & -left);
        if (id >= from && id < to) ids.push(id);
      }
    }
    return ids;
  }

  private grow(length: number) {
    const words = new Int32Array(length);
    words.set(this.words);
    this.words = words;
  }
}
