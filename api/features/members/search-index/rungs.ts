import { IdSet } from '#shared/domain/ids/id-set.ts';
import type { Ids } from '#shared/domain/ids/slices.ts';
import type { Range } from '#shared/domain/input/range.ts';
import type { Integers } from './integers.ts';

const MOST_RUNGS = 32;
const SAMPLED = 4096;

/** Everyone in a range is in `above` and not in `beyond`. So are a few who are just outside it. */
export interface Roughly {
  above?: Ids;
  beyond?: Ids;
}

/** Values that cut a column into equal parts. Blanks, and ids that no one has, are below them all. */
function cutsOf(values: Integers): number[] {
  const sample: number[] = [];
  for (let id = 0; id < values.length; id += Math.ceil(values.length / SAMPLED)) {
    if ((values[id] ?? 0) > 0) sample.push(values[id] ?? 0);
  }
  sample.sort((a, b) => a - b);
  const step = Math.ceil(sample.length / MOST_RUNGS);
  return [...new Set(sample.filter((_, at) => at % step === 0))];
}

/** For a few values of a column, who has at least that. With them, a range is tested 32 members at a time. */
export class Rungs {
  private readonly cuts: number[];
  /** Each is made when a range first needs it. */
  private readonly sets = new Map<number, IdSet>();

  constructor(private readonly column: { values: Integers }) {
    this.cuts = cutsOf(column.values);
  }

  note(id: number, value: number): void {
    for (const [cut, set] of this.sets) {
      if (value >= cut) set.add(id);
      else set.delete(id);
    }
  }

  roughly({ min = 0, max = Infinity }: Range): Roughly {
    const [low, high] = [
      this.cuts.findLast((cut) => cut <= min),
      this.cuts.find((cut) => cut > max),
    ];
    return { above: this.atLeast(low), beyond: this.atLeast(high) };
  }

  private atLeast(cut: number | undefined): IdSet | undefined {
    if (cut === undefined) return undefined;
    let set = this.sets.get(cut);
    if (set) return set;
    this.sets.set(cut, (set = new IdSet()));
    const { values } = this.column;
    for (let id = 0; id < values.length; id++) if ((values[id] ?? 0) >= cut) set.add(id);
    return set;
  }
}
