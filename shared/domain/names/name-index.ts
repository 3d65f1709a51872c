import { BAND, NAME_BANDS, NOT_FOUND } from './search/bands.ts';
import { IntList } from './search/int-list.ts';
import { Vocabulary, type FoundPair, type FoundWords } from './search/vocabulary.ts';
import { nameWords } from './words.ts';

export { NAME_BANDS };

/** Words beyond this many would only slow the search. */
const MOST_TYPED_WORDS = 8;

/** The ways in which one typed word can be in a name. */
interface Wanted {
  alone: FoundWords;
  /** Together with the typed word before or after it: "Ram Vilas" finds Ramvilas. */
  joined: FoundWords[];
  /** As two words of the name: "Ramvilas" finds Ram Vilas. */
  split: FoundPair[];
}

/** Finds names in memory. A row is a small whole number that the caller gives each name. */
export class NameIndex {
  readonly #vocabulary = new Vocabulary();
  readonly #rowsOfWord: number[][] = [];
  /** The names' word ids, each name ended by 0. A surname's are negative. */
  readonly #names = new IntList();
  #namesLength = 1;
  readonly #startOfRow = new IntList();
  /** The last search that looked at each row. */
  readonly #seenBy = new IntList();
  #searches = 0;

  /** Adds or changes a row's name. An empty name removes it. */
  set(row: number, givenNames: string, surname: string): void {
    const name = [...this.#idsOf(givenNames), ...this.#idsOf(surname).map((id) => -id)];
    const before = this.#nameOf(row);
    if (name.length === before.length && name.every((id, index) => id === before[index])) return;

    for (const id of before) {
      const rows = this.#rowsWith(Math.abs(id));
      rows.splice(rows.lastIndexOf(row), 1);
    }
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
    const bands = NAME_BANDS.map((): number[] => []);
    const wanted = this.#wantedBy(nameWords(typed).slice(0, MOST_TYPED_WORDS));
    const search = ++this.#searches;
    for (const rows of fewestRows(wanted.map((each) => this.#candidatesFor(each)))) {
      for (const row of rows) {
        if (this.#seenBy.get(row) === search) continue;
        this.#seenBy.set(row, search);
        let worst = 0;
        for (const each of wanted) worst = Math.max(worst, this.#bandOf(row, each));
        bands[worst]?.push(row);
      }
    }
    return bands;
  }

  /** The rows whose surname is a word of the text, in a usual spelling. A row may come twice. */
  withSurname(text: string): number[] {
    return nameWords(text.replace(/[^\p{L}\p{M}\p{Cf}'’]+/gu, ' ')).flatMap((surname) => {
      const found = this.#vocabulary.find(surname);
      return [...found.words]
        .filter((id) => [BAND.whole, BAND.sound].includes(found.bandOf(id)))
        .flatMap((id) => this.#rowsWith(id).filter((row) => this.#nameOf(row).includes(-id)));
    });
  }

  #idsOf(text: string): number[] {
    const ids: number[] = [];
    // Nearly every word is known already, and cleaning it again would take most of a start-up.
    for (const piece of text.split(' ')) {
      const known = this.#vocabulary.idOf(piece.toLowerCase());
      if (known) ids.push(known);
      else if (piece) ids.push(...nameWords(piece).map((word) => this.#vocabulary.add(word)));
    }
    return ids;
  }

  #nameOf(row: number): number[] {
    const ids: number[] = [];
    for (let at = this.#startOfRow.get(row); this.#names.get(at); at++)
      ids.push(this.#names.get(at));
    return ids;
  }

  #rowsWith(word: number): number[] {
    return this.#rowsOfWord[word] ?? [];
  }

  #wantedBy(words: string[]): Wanted[] {
    const joins = words
      .slice(1)
      .map((word, index) => this.#vocabulary.find(`${words[index]}${word}`));
    return words.map((word, index) => ({
      alone: this.#vocabulary.find(word),
      joined: joins.slice(Math.max(index - 1, 0), index + 1),
      split: this.#vocabulary.findPairs(word),
    }));
  }

  /** Lists that between them hold every row that has the typed word. */
  #candidatesFor({ alone, joined, split }: Wanted): number[][] {
    const rowsOf = (found: FoundWords) => Array.from(found.words, (id) => this.#rowsWith(id));
    return [alone, ...joined]
      .flatMap(rowsOf)
      .concat(split.flatMap((pair) => fewestRows(pair.map(rowsOf))));
  }

  #bandOf(row: number, { alone, joined, split }: Wanted): number {
    let best = NOT_FOUND;
    for (let at = this.#startOfRow.get(row); this.#names.get(at); at++) {
      const word = Math.abs(this.#names.get(at));
      best = Math.min(best, alone.bandOf(word));
      for (const each of joined) best = Math.min(best, Math.max(each.bandOf(word), BAND.sound));
      for (const [first, second] of split) {
        const band = first.bandOf(word);
        if (band >= best) continue;
        best = Math.min(best, Math.max(band, second.bandOf(Math.abs(this.#names.get(at + 1)))));
      }
    }
    return best;
  }
}

function fewestRows(choices: number[][][]): number[][] {
  const sizes = choices.map((lists) => lists.reduce((sum, rows) => sum + rows.length, 0));
  return choices[sizes.indexOf(Math.min(...sizes))] ?? [];
}
