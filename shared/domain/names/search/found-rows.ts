import { IdSet } from '../../id-set.ts';
import { NAME_BANDS } from './bands.ts';

/** The rows that a name finds. A band is worked out when it is first asked for. */
export class FoundRows {
  /** By band, the rows of that band and all better ones. */
  readonly #reached: IdSet[] = [];
  /** Gives the next of those, or nothing if that band adds no one. */
  readonly #next: Iterator<IdSet | undefined, undefined>;

  constructor(next: Iterator<IdSet | undefined, undefined>) {
    this.#next = next;
  }

  /** A new set, of the rows in this band or a better one. By default, of all. */
  upTo(band: number = NAME_BANDS.length - 1): IdSet {
    return this.#reach(band).clone();
  }

  /** A new set, of the rows in this band. No row is in two. */
  inBand(band: number): IdSet {
    const [better, reached] = [this.#reach(band - 1), this.#reach(band)];
    return reached === better ? new IdSet() : reached.clone().drop(better);
  }

  #reach(band: number): IdSet {
    while (this.#reached.length <= band) {
      this.#reached.push(this.#next.next().value ?? this.#reach(this.#reached.length - 1));
    }
    return this.#reached[band] ?? NO_ONE;
  }
}

const NO_ONE = new IdSet();
