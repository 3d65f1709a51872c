import { IdSet } from '#shared/domain/ids/id-set.ts';
import { highestId, SLICE_WORDS, sliceOf, wordOf, type Slice } from '#shared/domain/ids/slices.ts';
import type { Range } from '#shared/domain/input/range.ts';
import { roomFor, withInteger, type Integers } from './integers.ts';
import { Rungs, type Roughly } from './rungs.ts';
import type { SortKey } from './sort-key.ts';

function lengthened(bounds: Float64Array, length: number): Float64Array {
  const longer = new Float64Array(length);
  longer.set(bounds);
  return longer;
}

/** Stands for no value, and sorts before any. */
export const NONE = -1;

/** A whole number from 0 up, or `NONE`, for each member. */
export class NumberColumn implements SortKey<number> {
  values: Integers = new Int8Array();
  readonly blank = new IdSet();
  /** The words that have had a value. The others' bounds are never written, and take no memory. */
  private readonly bounded = new IdSet();
  private lowest: Float64Array = new Float64Array();
  private highest: Float64Array = new Float64Array();
  /** Of all but the highest. On a deep page, many words have just one member who came earlier. */
  private nextHighest: Float64Array = new Float64Array();
  private readonly highestOfSlice: number[] = [];
  private rungs: Rungs | undefined;

  set(id: number, value: number): void {
    // A new array is all 0, so that value may not have been noted yet.
    if (value !== 0 && this.values[id] === value) return;
    const { length } = this.values;
    this.values = withInteger(this.values, id, value);
    // As the members grow in number, the rungs are placed again to suit them.
    if (this.values.length > length) this.rungs = undefined;
    this.rungs?.note(id, value);
    const word = wordOf(id);
    if (word >= this.lowest.length) {
      this.lowest = lengthened(this.lowest, roomFor(word));
      this.highest = lengthened(this.highest, roomFor(word));
      this.nextHighest = lengthened(this.nextHighest, roomFor(word));
    }
    if (value === NONE) return this.blank.add(id);
    this.blank.delete(id);
    if (!this.sliceMayExceed(sliceOf(id), value)) this.highestOfSlice[sliceOf(id)] = value;
    if (!this.bounded.has(word)) {
      this.bounded.add(word);
      this.lowest[word] = this.highest[word] = value;
      this.nextHighest[word] = -Infinity;
      return;
    }
    if (value < (this.lowest[word] ?? 0)) this.lowest[word] = value;
    const highest = this.highest[word] ?? 0;
    this.nextHighest[word] = Math.max(this.nextHighest[word] ?? 0, Math.min(highest, value));
    this.highest[word] = Math.max(highest, value);
  }

  sliceMayExceed(slice: number, value: number): boolean {
    return (this.highestOfSlice[slice] ?? NONE) > value;
  }

  wordsToPass(words: Slice, slice: number, read: number, value = -Infinity): number {
    const { highest } = this;
    const first = slice * SLICE_WORDS;
    const from = SLICE_WORDS - 1 - read;
    let place = from;
    for (; place > 0; place--) {
      if (Number(words[place] !== 0) & Number((highest[first + place] ?? NONE) > value)) break;
    }
    return from - place;
  }

  roughly(range: Range): Roughly {
    return (this.rungs ??= new Rungs(this)).roughly(range);
  }

  valueAt(id: number): number {
    return this.values[id] ?? NONE;
  }

  between(word: number, bits: number, above = -Infinity, below = Infinity): number {
    // For one or two members, their values are less to read than the word's bounds.
    const others = bits & (bits - 1);
    if ((others & (others - 1)) === 0) return this.eachBetween(word, bits, above, below);

    const blank = bits & this.blank.bitsOf(word);
    const blankKept = above < NONE && below > NONE ? blank : 0;
    const lowest = this.lowest[word] ?? 0;
    const highest = this.highest[word] ?? 0;
    if (highest <= above || lowest >= below) return blankKept;
    if (highest >= below && (this.nextHighest[word] ?? 0) <= above) return blankKept;
    if (lowest > above && highest < below) return (bits & ~blank) | blankKept;
    return this.eachBetween(word, bits, above, below);
  }

  /** As `bitsWhere`, with no call or branch for each member: searches spend their time here. */
  private eachBetween(word: number, bits: number, above: number, below: number): number {
    const { values } = this;
    let kept = 0;
    for (let left = bits; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const value = values[highestId(word, bit)] ?? 0;
      kept |= bit & -(Number(value > above) & Number(value < below));
    }
    return kept;
  }
}
