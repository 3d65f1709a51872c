import { BAND, NAME_BANDS, NOT_FOUND } from './search/bands.ts';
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

const emptyBands = () => NAME_BANDS.map((): number[] => []);

/** Finds names in memory. A row is a small whole number that the caller gives each name. */
export class NameIndex {
  readonly #vocabulary = new Vocabulary();
  readonly #rowsOfWord: number[][] = [[]];
  /** The names' word ids, each name ended by 0. A surname's are negative. */
  readonly #names = new IntList();
  #namesLength = 1;
  readonly #startOfRow = new IntList();
  #lastRow = 0;

  /** Adds or changes a row's name. An empty name removes it. */
  set(row: number, givenNames: string, surname: string): void {
    const name = this.#idsOf(givenNames);
    for (const id of this.#idsOf(surname)) name.push(-id);
    const before = this.#nameOf(row);
    if (name.length === before.length && name.every((id, index) => id === before[index])) return;

    for (const id of before) {
      const rows = this.#rowsWith(Math.abs(id));
      rows.splice(rows.lastIndexOf(row), 1);
    }
    this.#lastRow = Math.max(this.#lastRow, row);
    this.#startOfRow.set(row, this.#namesLength);
    for (const id of name) {
      this.#names.set(this.#namesLength++, id);
      const rows = this.#rowsOfWord[Math.abs(id)];
      if (rows) rows.push(row);
      else this.#rowsOfWord[Math.abs(id)] = [row];
    }
    this.#namesLength++;
  }

  /**
   * The rows whose name has every typed word, as one unordered list for each of `NAME_BANDS`. A
   * row is in the band of the word that matches it worst.
   */
  find(typed: string): number[][] {
    const wanted = this.#wantedBy(nameWords(typed).slice(0, MOST_TYPED_WORDS));
    const [rarest, ...others] = this.#rarestFirst(wanted, ({ words }) => words);
    let bands = rarest ? this.#rowsFor(rarest) : emptyBands();
    for (const each of others) bands = this.#narrowed(bands, each);
    return bands;
  }

  /** The rows whose surname is a word of the text, in a usual spelling. A row may come twice. */
  withSurname(text: string): number[] {
    const surnames = nameWords(text.replace(/[^\p{L}\p{M}\p{Cf}'’]+/gu, ' '));
    const rows: number[] = [];
    for (const id of surnames.flatMap((surname) => this.#vocabulary.spellingsOf(surname))) {
      for (const row of this.#rowsWith(id)) if (this.#nameOf(row).includes(-id)) rows.push(row);
    }
    return rows;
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

  #rowsWith(word: number): number[] {
    return this.#rowsOfWord[word] ?? [];
  }

  #rarestFirst<Item>(items: Item[], foundBy: (item: Item) => FoundWords): Item[] {
    if (items.length < 2) return items;
    const rowsOf = (item: Item) =>
      foundBy(item).words.reduce((sum, word) => sum + this.#rowsWith(word).length, 0);
    return items
      .map((item) => ({ item, rows: rowsOf(item) }))
      .sort((one, other) => one.rows - other.rows)
      .map(({ item }) => item);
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

  /** A common word has many thousands of rows, so names are read only for a split word. */
  #rowsFor(wanted: Wanted): number[][] {
    const lists = emptyBands().map((withSplit) => [withSplit]);
    for (const parts of wanted.splits) {
      const [rarest] = this.#rarestFirst(parts, (part) => part);
      for (const word of rarest?.words ?? []) {
        for (const row of this.#rowsWith(word)) lists[this.#bandOf(row, wanted)]?.[0]?.push(row);
      }
    }
    for (const word of wanted.words.words) {
      lists[wanted.words.bandOf(word)]?.push(this.#rowsWith(word));
    }
    const seen = new Uint8Array((this.#lastRow >> 3) + 1);
    return lists.map((ofBand) => unseenRows(ofBand, seen));
  }

  #narrowed(bands: number[][], wanted: Wanted): number[][] {
    const narrowed = emptyBands();
    bands.forEach((rows, band) => {
      for (const row of rows) narrowed[Math.max(band, this.#bandOf(row, wanted))]?.push(row);
    });
    return narrowed;
  }

  #bandOf(row: number, { words, splits }: Wanted): number {
    let best = NOT_FOUND;
    for (let at = this.#startOfRow.get(row); this.#names.get(at); at++) {
      best = Math.min(best, words.bandOf(Math.abs(this.#names.get(at))));
      for (const parts of splits) best = Math.min(best, this.#bandOfSplit(at, parts));
    }
    return best;
  }

  /** No word has the id 0, so a split cannot run on past the end of a name. */
  #bandOfSplit(start: number, parts: FoundSplit): number {
    let worst = 0;
    let at = start;
    for (const part of parts) worst = Math.max(worst, part.bandOf(Math.abs(this.#names.get(at++))));
    return worst;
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

/** `seen` has a bit for each row. */
function unseenRows(lists: number[][], seen: Uint8Array): number[] {
  const unseen: number[] = [];
  for (const rows of lists) {
    for (const row of rows) {
      const bits = seen[row >> 3] ?? 0;
      const bit = 1 << (row & 7);
      if (bits & bit) continue;
      seen[row >> 3] = bits | bit;
      unseen.push(row);
    }
  }
  return unseen;
}
