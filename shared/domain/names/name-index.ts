import { IdSet } from '../id-set.ts';
import { BAND, NAME_BANDS } from './search/bands.ts';
import { FoundRows } from './search/found-rows.ts';
import type { FoundWords } from './search/found-words.ts';
import { IntList } from './search/int-list.ts';
import { RowsOfWords, type Rows } from './search/rows-of-words.ts';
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
  readonly #rows = new RowsOfWords();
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

    for (const id of before) this.#rows.remove(Math.abs(id), row);
    this.#lastRow = Math.max(this.#lastRow, row);
    this.#startOfRow.set(row, this.#namesLength);
    for (const id of name) {
      this.#names.set(this.#namesLength++, id);
      this.#rows.add(Math.abs(id), row);
    }
    this.#namesLength++;
  }

  /** The rows whose name has every typed word. A row is in the band of its worst word. */
  find(typed: string): FoundRows {
    return new FoundRows(this.#reachedByBand(nameWords(typed).slice(0, MOST_TYPED_WORDS)));
  }

  /** The rows whose surname is a word of the text, in a usual spelling. A row may come twice. */
  withSurname(text: string): number[] {
    const surnames = nameWords(text.replace(/[^\p{L}\p{M}\p{Cf}'’]+/gu, ' '));
    const rows: number[] = [];
    for (const id of surnames.flatMap((surname) => this.#vocabulary.spellingsOf(surname))) {
      for (const row of this.#rows.of(id)) if (this.#nameOf(row).includes(-id)) rows.push(row);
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

  /**
   * For each band in turn, the rows that have every word in it or a better one. Other spellings
   * are most of the work, and most searches fill their page before they reach them.
   */
  *#reachedByBand(typed: string[]): Generator<IdSet | undefined, undefined> {
    const having = typed.map(() => new IdSet(this.#lastRow + 1));
    let lists = typed.map((word) =>
      this.#rowsByBand({ words: this.#vocabulary.startingWith(word), splits: [] }),
    );
    for (const band of NAME_BANDS.keys()) {
      if (band === BAND.sound) lists = this.#wantedBy(typed).map((each) => this.#rowsByBand(each));
      const added = lists.map((byBand) => byBand[band] ?? []);
      having.forEach((rows, at) => added[at]?.forEach((list) => rows.addEach(list)));
      const [first, ...others] = added.some((ofWord) => ofWord.length > 0) ? having : [];
      yield first && others.reduce((all, rows) => all.keep(rows), first.clone());
    }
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
  #rowsByBand({ words, splits }: Wanted): Rows[][] {
    const split = NAME_BANDS.map((): number[] => []);
    for (const parts of splits) {
      for (const word of this.#rarestOf(parts)?.words ?? []) {
        for (const row of this.#rows.of(word)) split[this.#bandOfSplit(row, parts)]?.push(row);
      }
    }
    const lists = split.map((rows): Rows[] => (rows.length > 0 ? [rows] : []));
    for (const word of words.words) lists[words.bandOf(word)]?.push(this.#rows.of(word));
    return lists;
  }

  #rarestOf(parts: FoundSplit): FoundWords | undefined {
    const counts = parts.map(({ words }) =>
      words.reduce((sum, word) => sum + this.#rows.count(word), 0),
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
