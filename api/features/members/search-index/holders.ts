import { anyOf, Worked } from '#shared/domain/ids/combine.ts';
import { IdList } from '#shared/domain/ids/id-list.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import { addToSlice, deleteFromSlice, sliceOf, type Ids } from '#shared/domain/ids/slices.ts';
import type { Integers } from './integers.ts';

/** After this many changes it is quicker to list the holders again than to check each change. */
const MOST_CHANGED = 1000;
/** A key that one member in this many holds is kept as a set, which is quicker to read than a list. */
const COMMON = 64;

/** Keys are numbered from 0. */
type Keys = readonly number[];

function countHolders(codes: Integers, keysOfCode: readonly Keys[], keyCount: number) {
  const ofCode = new Int32Array(keysOfCode.length);
  for (let id = 0; id < codes.length; id++) {
    const code = codes[id] ?? 0;
    ofCode[code] = (ofCode[code] ?? 0) + 1;
  }
  const ofKey = new Int32Array(keyCount);
  for (const [code, keys] of keysOfCode.entries()) {
    for (const key of keys) ofKey[key] = (ofKey[key] ?? 0) + (ofCode[code] ?? 0);
  }
  return ofKey;
}

/** Who holds each key of a column. */
export class Holders {
  private readonly common: (IdSet | undefined)[];
  /** The other keys' members, key after key. `starts` says where each key's begin. */
  private readonly ids: Int32Array;
  private readonly starts: Int32Array;
  /** By slice, the present keys of those whom the lists no longer describe. */
  private readonly changed: (Map<number, Keys> | undefined)[] = [];
  private changes = 0;

  constructor(codes: Integers, keysOfCode: readonly Keys[], keyCount: number) {
    const counts = countHolders(codes, keysOfCode, keyCount);
    this.common = Array.from(counts, (count) =>
      count > codes.length / COMMON ? new IdSet() : undefined,
    );
    this.starts = new Int32Array(keyCount + 1);
    for (const [key, count] of counts.entries()) {
      this.starts[key + 1] = (this.starts[key] ?? 0) + (this.common[key] ? 0 : count);
    }

    this.ids = new Int32Array(this.starts[keyCount] ?? 0);
    const next = this.starts.slice();
    for (let id = codes.length - 1; id >= 0; id--) {
      for (const key of keysOfCode[codes[id] ?? 0] ?? []) {
        const set = this.common[key];
        if (set) set.add(id);
        else {
          const at = next[key] ?? 0;
          this.ids[at] = id;
          next[key] = at + 1;
        }
      }
    }
  }

  get isWornOut(): boolean {
    return this.changes > MOST_CHANGED;
  }

  move(id: number, from: Keys, to: Keys): void {
    for (const key of from) this.common[key]?.delete(id);
    for (const key of to) this.common[key]?.add(id);
    const onlySets = [...from, ...to].every((key) => this.common[key]);
    if (onlySets && !this.changed[sliceOf(id)]?.has(id)) return;
    (this.changed[sliceOf(id)] ??= new Map()).set(id, to);
    this.changes += 1;
  }

  /** Those who hold any of these keys. */
  of(keys: ReadonlySet<number>): Ids {
    const sets: IdSet[] = [];
    const lists: IdList[] = [];
    for (const key of keys) {
      const set = this.common[key];
      const start = this.starts[key] ?? 0;
      if (set) sets.push(set);
      else lists.push(new IdList(this.ids.subarray(start, this.starts[key + 1] ?? start)));
    }
    const listed = anyOf(sets, lists);
    if (lists.length === 0) return listed;
    return new Worked(Math.max(listed.sliceCount, this.changed.length), (at, words) => {
      const changed = this.changed[at];
      if (!changed) return listed.slice(at);
      words.set(listed.slice(at));
      for (const [id, held] of changed) {
        if (held.some((key) => keys.has(key))) addToSlice(words, id);
        else deleteFromSlice(words, id);
      }
      return words;
    });
  }
}
