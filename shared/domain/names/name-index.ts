import { IdList } from '../ids/id-list.ts';
import { BAND, NAME_BANDS, NOT_FOUND } from './search/bands.ts';
import { FoundRows, type RowsWithWord } from './search/found-rows.ts';
import type { FoundWords } from './search/found-words.ts';
import { IntList } from './search/int-list.ts';
import { Vocabulary, type FoundSplit } from './search/vocabulary.ts';
import { nameWords } from './words.ts';

/** Words beyond this many would only slow the search. */
const MOST_TYPED_WORDS = 8;

/** The ways in which one typed word can be in a name. */
interface Wanted {
  /** As one word, or with a typed word beside it: "Ram Vilas" finds Ramvilas. */
  words: FoundWords;
  /** As several words: "Ramvilas" finds Ram Vilas. */
  splits: FoundSplit[];
}

const AS_ANOTHER_SPELLING = { [BAND.whole]: BAND.sound, [BAND.start]: BAND.soundStart };

/** Finds names in memory. A row is a small whole number that the caller gives each name. */
export class NameIndex {
  readonly #vocabulary = new Vocabulary();
  /** By word id, the rows that have it. */
  readonly #rows: IdList[] = [];
  /** The names' word ids, each name ended by 0. A surname's are negative. */
  readonly #names = new IntList();
  #namesLength = 1;
  readonly #startOfRow = new IntList();

  /** Adds or changes a row's name. An empty name removes it. */
  set(row: number, givenNames: string, surname: string): void {
    const name = this.#idsOf(givenNames);
    for (const id of this.#idsOf(surname)) name.push(-id);
    const before = this.#nameOf(row);
    if (name.length === before.length && name.every((id, index) => id === before[index])) return;

    for (const id of before) this.#rowsOf(id).delete(row);
    this.#startOfRow.set(row, this.#namesLength);
    for (const id of name) {
      this.#names.set(this.#namesLength++, id);
      this.#rowsOf(id).add(row);
    }
    this.#namesLength++;
  }

  /** The rows whose name has every typed word. */
  find(typed: string): FoundRows {
    const words = nameWords(typed).slice(0, MOST_TYPED_WORDS);
    return new FoundRows(
      words.map((word) =>
        this.#rowsWith({ words: this.#vocabulary.startingWith(word), splits: [] }),
      ),
      () => this.#wantedBy(words).map((wanted) => this.#rowsWith(wanted)),
    );
  }

  /** The rows whose surname is a word of the text, in a usual spelling. A row may come twice. */
  withSurname(text: string): number[] {
    const surnames = nameWords(text.replace(/[^\p{L}\p{M}\p{Cf}'’]+/gu, ' '));
    const rows: number[] = [];
    for (const id of surnames.flatMap((surname) => this.#vocabulary.spellingsOf(surname))) {
      for (const row of this.#rowsOf(id).all()) if (this.#nameOf(row).includes(-id)) rows.push(row);
    }
    return rows;
  }

  #rowsOf(word: number): IdList {
    return (this.#rows[Math.abs(word)] ??= new IdList());
  }

  #idsOf(text: string): number[] {
    const ids: number[] = [];
    // Nearly every word is known already, and cleaning it again would take most of a start-up.
    for (const piece of text.toLowerCase().split(' ')) {
      const known = this.#vocabulary.idOf(piece);
      if (known) ids.push(known);
      else if (piece) ids.push(...nameWords(piece).map((word) => this.#vocabulary.add(word)));
    }
    return ids;
  }

  #nameOf(row: number): number[] {
    const ids: number[] = [];
    for (let at = this.#startOfRow.get(row); this.#names.get(at); at++) {
      ids.push(this.#names.get(at));
    }
    return ids;
  }

  #wantedBy(typed: string[]): Wanted[] {
    const wanted = typed.map((word) => ({
      words: this.#vocabulary.find(word),
      splits: this.#vocabulary.findSplits(word),
    }));
    for (const [from, to] of runsIn(typed.length)) {
      const run = typed.slice(from, to);
      const joined = this.#vocabulary.find(run.join(''));
      // "A K" is AK, but not the start of Akash.
      const startsWithInitial = run[0]?.length === 1;
      for (const word of joined.words) {
        const band = AS_ANOTHER_SPELLING[joined.bandOf(word)] ?? joined.bandOf(word);
        if (startsWithInitial && band > BAND.sound) continue;
        for (const { words } of wanted.slice(from, to)) words.add(word, band);
      }
    }
    return wanted;
  }

  /** A common word has many thousands of rows, so their names are read only when they are reached. */
  #rowsWith({ words, splits }: Wanted): RowsWithWord {
    const bandsOfSplit = new Map<number, number>();
    const split = NAME_BANDS.map((): number[] => []);
    for (const parts of splits) {
      for (const word of this.#rarestOf(parts)?.words ?? []) {
        for (const row of this.#rowsOf(word).all()) {
          const band = this.#bandOfSplit(row, parts);
          if (band >= (bandsOfSplit.get(row) ?? NOT_FOUND)) continue;
          bandsOfSplit.set(row, band);
          split[band]?.push(row);
        }
      }
    }
    const byBand = split.map((rows) => (rows.length > 0 ? [IdList.of(rows)] : []));
    for (const word of words.words) byBand[words.bandOf(word)]?.push(this.#rowsOf(word));
    const bandOf = (row: number) =>
      Math.min(this.#bandOfWord(row, words), bandsOfSplit.get(row) ?? NOT_FOUND);
    return { byBand, bandOf };
  }

  #bandOfWord(row: number, words: FoundWords): number {
    let best = NOT_FOUND;
    for (let at = this.#startOfRow.get(row); this.#names.get(at); at++) {
      best = Math.min(best, words.bandOf(Math.abs(this.#names.get(at))));
    }
    return best;
  }

  #rarestOf(parts: FoundSplit): FoundWords | undefined {
    const counts = parts.map(({ words }) =>
      words.reduce((sum, word) => sum + this.#rowsOf(word).length, 0),
    );
    return parts[counts.indexOf(Math.min(...counts))];
  }

  /** No word has the id 0, so a split cannot run on past the end of a name. */
  #bandOfSplit(row: number, parts: FoundSplit): number {
    let best = Infinity;
    for (let start = this.#startOfRow.get(row); this.#names.get(start); start++) {
      let [worst, at] = [0, start];
      for (const part of parts) {
        worst = Math.max(worst, part.bandOf(Math.abs(this.#names.get(at++))));
      }
      best = Math.min(best, worst);
    }
    return best;
  }
}

/** Where two or three words in a row start and end, among so many. */
function runsIn(words: number): [from: number, to: number][] {
  return [2, 3].flatMap((length) =>
    Array.from({ length: words - length + 1 }, (_, from): [number, number] => [
      from,
      from + length,
    ]),
  );
}
