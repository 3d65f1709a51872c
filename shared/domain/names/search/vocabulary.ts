import { BAND, NOT_FOUND } from './bands.ts';
import { lettersOf, scriptOf, undoubled, type Script } from './letters.ts';
import { RESPELLINGS } from './respellings.ts';
import { SWAPS } from './swaps.ts';
import { Trie } from './trie.ts';
import { walk } from './walk.ts';

const SCRIPTS: Script[] = ['latin', 'devanagari'];

/** The words that something typed finds, each with its best band. */
export class FoundWords {
  readonly #bands = new Map<number, number>();

  get words(): Iterable<number> {
    return this.#bands.keys();
  }

  get isEmpty(): boolean {
    return this.#bands.size === 0;
  }

  bandOf(word: number): number {
    return this.#bands.get(word) ?? NOT_FOUND;
  }

  add(word: number, band: number): void {
    if (band < this.bandOf(word)) this.#bands.set(word, band);
  }
}

/** A typed word read as two words of a name, one after the other. */
export type FoundPair = [first: FoundWords, second: FoundWords];

/** The distinct words of all names. Ids count from 1, and a word is never forgotten. */
export class Vocabulary {
  readonly #ids = new Map<string, number>();
  readonly #words = [''];
  readonly #tries = { latin: new Trie(), devanagari: new Trie() };

  idOf(word: string): number | undefined {
    return this.#ids.get(word);
  }

  /** Takes a word from `nameWords`, and gives its id. */
  add(word: string): number {
    const known = this.#ids.get(word);
    if (known) return known;
    const id = this.#words.push(word) - 1;
    this.#ids.set(word, id);
    const trie = this.#tries[scriptOf(word)];
    for (const spelling of [word, ...(RESPELLINGS.get(word) ?? [])]) {
      trie.add(undoubled(lettersOf(spelling)), id);
    }
    return id;
  }

  /** The words that are the typed one or start with it, in any spelling. */
  find(typed: string): FoundWords {
    const found = this.#spelledBy(lettersOf(typed), scriptOf(typed), true);
    const trie = this.#tries[scriptOf(typed)];
    const node = trie.nodeOf(undoubled(lettersOf(typed)));
    if (node === undefined) return found;
    trie.eachWordFrom(node, (id) => {
      const word = this.#words[id] ?? '';
      if (word.startsWith(typed)) found.add(id, word === typed ? BAND.whole : BAND.start);
    });
    return found;
  }

  /** Every way to read the typed word as a whole word and the start of another: Ram, Vilas. */
  findPairs(typed: string): FoundPair[] {
    const [letters, script] = [lettersOf(typed), scriptOf(typed)];
    const pairs: FoundPair[] = [];
    // One letter is a word only among initials, or Kiran would find K. Irani.
    for (let cut = letters.length === 2 ? 1 : 2; cut < letters.length; cut++) {
      const [head, tail] = [letters.slice(0, cut), letters.slice(cut)];
      // A last "a" starts no word, or Manisha would find Manish Apte.
      if (tail.startsWith('ə') || (tail === 'a' && cut > 1)) continue;
      const first = this.#spelledBy(head.replace(/ə$/, ''), script, false);
      if (first.isEmpty) continue;
      const second = this.#spelledBy(tail, script, true);
      if (!second.isEmpty) pairs.push([first, second]);
    }
    return pairs;
  }

  #spelledBy(typed: string, script: Script, starts: boolean): FoundWords {
    const found = new FoundWords();
    const read = (spelling: string, withStarts: boolean, bestBand: number) => {
      const letters = undoubled(spelling);
      for (const named of SCRIPTS) {
        const search = { trie: this.#tries[named], letters, swaps: SWAPS[script][named] };
        walk({ ...search, starts: withStarts }, (word, band) =>
          found.add(word, Math.max(band, bestBand)),
        );
      }
    };
    read(typed, starts, BAND.sound);
    if (script === 'devanagari') return found;
    for (const [name, spellings] of RESPELLINGS) {
      if (starts ? !name.startsWith(typed) : name !== typed) continue;
      for (const each of spellings) read(each, false, name === typed ? BAND.sound : BAND.guess);
    }
    return found;
  }
}
