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

/** A run of words that is small enough to stay in the processor's cache. */
export type Slice = Int32Array & {
  /** The same memory, two words at a time, which halves the work of combining slices. */
  pairs: BigInt64Array;
};

export const SLICE_WORDS = 1024;
export const SLICE_IDS = SLICE_WORDS * 32;
export const sliceOf = (id: number) => id >>> 15;
/** Where an id's word is in its slice. */
export const placeOf = (id: number) => wordOf(id) & (SLICE_WORDS - 1);

const PAIRS = SLICE_WORDS / 2;

export function newSlice(): Slice {
  const words = new Int32Array(SLICE_WORDS);
  return Object.assign(words, { pairs: new BigInt64Array(words.buffer) });
}

/** Stands for a slice with no one in it, so that it can be passed over unread. */
export const EMPTY = newSlice();

/** Ids that are read one slice at a time, so a search works out only the slices that it reaches. */
export interface Ids {
  /** The slices from this one on are empty. */
  readonly sliceCount: number;
  /** Do not change it. It may be overwritten by the next call. */
  slice(at: number): Slice;
}

export function addToSlice(words: Slice, id: number): void {
  words[placeOf(id)] = (words[placeOf(id)] ?? 0) | bitOf(id);
}

export function deleteFromSlice(words: Slice, id: number): void {
  words[placeOf(id)] = without(words[placeOf(id)] ?? 0, id);
}

export function addSlice({ pairs }: Slice, others: Slice): void {
  if (others === EMPTY) return;
  const added = others.pairs;
  for (let at = 0; at < PAIRS; at++) pairs[at] = (pairs[at] ?? 0n) | (added[at] ?? 0n);
}

export function hasIds(words: Slice): boolean {
  for (let at = 0; at < SLICE_WORDS; at++) if (words[at] !== 0) return true;
  return false;
}

/** `flip` is 0 for those in both slices, and -1 for those only in the first. */
function combine(into: Slice, { pairs: first }: Slice, { pairs: second }: Slice, flip: bigint) {
  const { pairs } = into;
  for (let at = 0; at < PAIRS; at++) pairs[at] = (first[at] ?? 0n) & ((second[at] ?? 0n) ^ flip);
  return hasIds(into) ? into : EMPTY;
}

// These two may write their answer to `into`, which may be the first slice.

export const inBoth = (into: Slice, words: Slice, others: Slice) =>
  words === EMPTY || others === EMPTY ? EMPTY : combine(into, words, others, 0n);

export const inFirstOnly = (into: Slice, words: Slice, others: Slice) =>
  words === EMPTY || others === EMPTY ? words : combine(into, words, others, -1n);

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function countSlice(words: Slice): number {
  if (words === EMPTY) return 0;
  let count = 0;
  for (let at = 0; at < SLICE_WORDS; at++) count += countBits(words[at] ?? 0);
  return count;
}

export function countOfIds(ids: Ids): number {
  let count = 0;
  for (let at = 0; at < ids.sliceCount; at++) count += countSlice(ids.slice(at));
  return count;
}
