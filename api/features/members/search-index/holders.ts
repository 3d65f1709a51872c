import { IdSet } from '#shared/domain/id-set.ts';
import type { Integers } from './integers.ts';

/** Who held each code of a column when this was made. It has no one for code 0. */
export class Holders {
  /** A code that one member in 32 holds takes less room as a set than as a list. */
  private readonly common: (IdSet | undefined)[];
  /** The other codes' members, code after code. `starts` says where each code's begin. */
  private readonly ids: Int32Array;
  private readonly starts: Int32Array;
  private readonly idsBelow: number;

  constructor(codes: Integers, codeCount: number) {
    this.idsBelow = codes.length;
    const counts = new Int32Array(codeCount);
    for (let id = 0; id < codes.length; id++) {
      const code = codes[id] ?? 0;
      if (code !== 0) counts[code] = (counts[code] ?? 0) + 1;
    }
    this.common = Array.from(counts, (count) =>
      count > codes.length / 32 ? new IdSet(codes.length) : undefined,
    );
    this.starts = new Int32Array(codeCount + 1);
    for (const [code, count] of counts.entries()) {
      this.starts[code + 1] = (this.starts[code] ?? 0) + (this.common[code] ? 0 : count);
    }

    this.ids = new Int32Array(this.starts[codeCount] ?? 0);
    const next = this.starts.slice();
    for (let id = 0; id < codes.length; id++) {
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

  /** A new set, of those who held any of these codes. */
  of(codes: number[]): IdSet {
    const [first, ...others] = codes.flatMap((code) => this.common[code] ?? []);
    // Copying a set is several times quicker than adding it to an empty one.
    const found = first?.clone() ?? new IdSet(this.idsBelow);
    for (const set of others) found.addAll(set);
    for (const code of codes) {
      const end = this.starts[code + 1] ?? 0;
      for (let at = this.starts[code] ?? 0; at < end; at++) found.add(this.ids[at] ?? 0);
    }
    return found;
  }
}
