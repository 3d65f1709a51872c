import { allOf, anyOf } from '../../ids/combine.ts';
import type { IdList } from '../../ids/id-list.ts';
import type { Ids } from '../../ids/slices.ts';
import { BAND, NAME_BANDS } from './bands.ts';

/** The rows that have one typed word. */
export interface RowsWithWord {
  /** A row may be in several lists. Its band is that of the best. */
  byBand: IdList[][];
  bandOf(row: number): number;
}

/** The start of a word may be in thousands of lists. It is quicker to read the names that are left. */
const MOST_LISTS = 32;

const listsUpTo = ({ byBand }: RowsWithWord, band: number) => byBand.slice(0, band + 1).flat();
const rowsIn = (lists: IdList[]) => lists.reduce((sum, { length }) => sum + length, 0);

/** The rows that a name finds. A row is in the band of its worst word. */
export class FoundRows {
  readonly #asTyped: RowsWithWord[];
  readonly #findOtherSpellings: () => RowsWithWord[];
  #inAnySpelling: RowsWithWord[] | undefined;

  /** Other spellings are most of the work, and most searches fill their page before they reach them. */
  constructor(asTyped: RowsWithWord[], findOtherSpellings: () => RowsWithWord[]) {
    this.#asTyped = asTyped;
    this.#findOtherSpellings = findOtherSpellings;
  }

  /** The rows in this band or a better one. By default, all. */
  upTo(band: number = NAME_BANDS.length - 1): Ids {
    return allOf(this.#wordsFor(band).map((word) => anyOf([], listsUpTo(word, band))));
  }

  /** The rows in this band are those of `among` that `has` accepts. No row is in two bands. */
  inBand(band: number): { among: Ids; has: (row: number) => boolean } {
    const words = this.#wordsFor(band);
    // Such a row has some word in this very band, and every word in it or a better one.
    const inThisBand = words.flatMap(({ byBand }) => byBand[band] ?? []);
    const needed = [
      inThisBand,
      ...(words.length > 1 ? words.map((word) => listsUpTo(word, band)) : []),
    ]
      .sort((a, b) => rowsIn(a) - rowsIn(b))
      .filter((lists, at) => at === 0 || lists.length <= MOST_LISTS)
      .slice(0, 2);
    const has = (row: number) => {
      // Its list says as much, and reading a name is slow.
      if (band === BAND.whole && words.length === 1) return true;
      let worst = 0;
      for (const word of words) worst = Math.max(worst, word.bandOf(row));
      return worst === band;
    };
    return { among: allOf(needed.map((lists) => anyOf([], lists))), has };
  }

  #wordsFor(band: number): RowsWithWord[] {
    return band < BAND.sound ? this.#asTyped : (this.#inAnySpelling ??= this.#findOtherSpellings());
  }
}
