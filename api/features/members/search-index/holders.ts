import { anyOf, Worked } from '#shared/domain/ids/combine.ts';
import { IdList } from '#shared/domain/ids/id-list.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import { addToSlice, deleteFromSlice, sliceOf, type Ids } from '#shared/domain/ids/slices.ts';
import type { Integers } from './integers.ts';

/** After this many changes it is quicker to list the holders again than to check each change. */
const MOST_CHANGED = 1000;

/** Who holds each code of a column. It has no one for code 0. */
export class Holders {
  /** A code that one member in 32 holds takes less room as a set than as a list. */
  private readonly common: (IdSet | undefined)[];
  /** The other codes' members, code after code. `starts` says where each code's begin. */
  private readonly ids: Int32Array;
  private readonly starts: Int32Array;
  /** By slice, the new codes of those whom the lists no longer describe. */
  private readonly changed: (Map<number, number> | undefined)[] = [];
  private changes = 0;

  constructor(codes: Integers, codeCount: number) {
    const counts = new Int32Array(codeCount);
    for (let id = 0; id < codes.length; id++) {
      const code = codes[id] ?? 0;
      if (code !== 0) counts[code] = (counts[code] ?? 0) + 1;
    }
    this.common = Array.from(counts, (count) =>
      count > codes.length / 32 ? new IdSet() : undefined,
    );
    this.starts = new Int32Array(codeCount + 1);
    for (const [code, count] of counts.entries()) {
      this.starts[code + 1] = (this.starts[code] ?? 0) + (this.common[code] ? 0 : count);
    }

    this.ids = new Int32Array(this.starts[codeCount] ?? 0);
    const next = this.starts.slice();
    for (let id = codes.length - 1; id >= 0; id--) {
      const code = codes[id] ?? 0;
      const set = this.common[code];
      if (set) set.add(id);
      else if (code !== 0) {
        const at = next[code] ?? 0;
        this.ids[at] = id;
        next[code] = at + 1;
      }
    }
  }

  get isWornOut(): boolean {
    return this.changes > MOST_CHANGED;
  }

  move(id: number, from: number, to: number): void {
    this.common[from]?.delete(id);
    this.common[to]?.add(id);
    const changed = this.changed[sliceOf(id)];
    if (!changed?.has(id) && [from, to].every((code) => code === 0 || this.common[code])) return;
    (this.changed[sliceOf(id)] ??= new Map()).set(id, to);
    this.changes += 1;
  }

  /** Those who hold any of these codes. */
  of(codes: ReadonlySet<number>): Ids {
    const sets: IdSet[] = [];
    const lists: IdList[] = [];
    for (const code of codes) {
      const set = this.common[code];
      const start = this.starts[code] ?? 0;
      if (set) sets.push(set);
      else lists.push(new IdList(this.ids.subarray(start, this.starts[code + 1] ?? start)));
    }
    const listed = anyOf(sets, lists);
    if (lists.length === 0) return listed;
    return new Worked(Math.max(listed.sliceCount, this.changed.length), (at, words) => {
      const changed = this.changed[at];
      if (!changed) return listed.slice(at);
      words.set(listed.slice(at));
      changed.forEach((code, id) => (codes.has(code) ? addToSlice : deleteFromSlice)(words, id));
      return words;
    });
  }
}
