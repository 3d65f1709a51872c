import { BAND } from './bands.ts';
import { FoundWords } from './found-words.ts';
import { latinInitials } from './initials.ts';
import { lettersOf, scriptOf, undoubled, type Script } from './letters.ts';
import { RESPELLINGS } from './respellings.ts';
import { SWAPS } from './swaps.ts';
import { Trie } from './trie.ts';
import { walk } from './walk.ts';

const SCRIPTS: Script[] = ['latin', 'devanagari'];
const LONGEST_FIRST_PART = 14;
const MAY_BE_INITIALS = /^[a-z]{2,4}$/;

/** A typed word read as several words of a name, one after the other. */
export type FoundSplit = FoundWords[];

const isFound = ({ words }: FoundWords) => words.length > 0;

interface Spelling {
  letters: string;
  script: Script;
  /** Whether it may be only the start of a word. */
  starts: boolean;
}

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
    this.#tries[scriptOf(word)].add(undoubled(lettersOf(word)), id);
    const initials = latinInitials(word);
    for (const letters of initials ? [initials] : (RESPELLINGS.get(word) ?? [])) {
      this.#tries.latin.add(undoubled(letters), id);
    }
    return id;
  }

  /** The words that are the typed one or start with it, in any spelling. */
  find(typed: string): FoundWords {
    const found = this.#spelledBy({
      letters: lettersOf(typed),
      script: scriptOf(typed),
      starts: true,
    });
    const initials = latinInitials(typed);
    if (initials) {
      this.#walk(
        { letters: initials, script: 'latin', starts: initials.length === 1 },
        (id, band) => found.add(id, band === BAND.sound ? band : BAND.guess),
      );
    }
    // No rule reads symbols or other scripts, so the walk has not met such words.
    return this.startingWith(typed, found);
  }

  /** The words that are the typed one or start with it, letter for letter, added to `found`. */
  startingWith(typed: string, found = new FoundWords(this.#words.length)): FoundWords {
    const trie = this.#tries[scriptOf(typed)];
    const node = trie.nodeOf(undoubled(lettersOf(typed)));
    if (node === undefined) return found;
    trie.eachWordFrom(node, (id) => {
      const word = this.#words[id] ?? '';
      if (word.startsWith(typed)) found.add(id, word === typed ? BAND.whole : BAND.start);
    });
    return found;
  }

  /** The words that are the typed one in a usual spelling. */
  spellingsOf(typed: string): number[] {
    const found = this.#spelledBy({
      letters: lettersOf(typed),
      script: scriptOf(typed),
      starts: false,
    });
    const itself = this.#ids.get(typed);
    if (itself) found.add(itself, BAND.whole);
    return found.words.filter((word) => found.bandOf(word) <= BAND.sound);
  }

  /** Every way to read the typed word as several: Ram and Vilas, or K, P and S. */
  findSplits(typed: string): FoundSplit[] {
    const word = latinInitials(typed) ?? typed;
    const script = scriptOf(word);
    const whole = (letters: string) => this.#spelledBy({ letters, script, starts: false });
    const splits = cutsOf(lettersOf(word)).flatMap(([head, tail]) => {
      const first = whole(head);
      return isFound(first)
        ? [[first, this.#spelledBy({ letters: tail, script, starts: true })]]
        : [];
    });
    if (MAY_BE_INITIALS.test(word)) splits.push(Array.from(word, whole));
    return splits.filter((parts) => parts.every(isFound));
  }

  #spelledBy(typed: Spelling): FoundWords {
    const found = new FoundWords(this.#words.length);
    this.#walk(typed, (id, band) => found.add(id, band));
    if (typed.script === 'devanagari') return found;
    for (const [name, spellings] of RESPELLINGS) {
      const isWhole = name === typed.letters;
      if (!isWhole && !(typed.starts && name.startsWith(typed.letters))) continue;
      for (const letters of spellings) {
        this.#walk({ letters, script: 'latin', starts: false }, (id, band) =>
          found.add(id, isWhole ? band : BAND.guess),
        );
      }
    }
    return found;
  }

  #walk({ letters, script, starts }: Spelling, found: (id: number, band: number) => void): void {
    for (const named of SCRIPTS) {
      const swaps = SWAPS[script][named];
      walk({ trie: this.#tries[named], letters: undoubled(letters), swaps, starts }, found);
    }
  }
}

/** The places at which a word's letters may be two words. */
function cutsOf(letters: string): [head: string, tail: string][] {
  const cuts: [string, string][] = [];
  for (let at = 2; at < Math.min(letters.length, LONGEST_FIRST_PART); at++) {
    const [head, tail] = [letters.slice(0, at).replace(/ə$/, ''), letters.slice(at)];
    // Or Kiran would find K. Irani, and Manisha would find Manish Apte.
    if (undoubled(head).length > 1 && tail !== 'a' && !tail.startsWith('ə'))
      cuts.push([head, tail]);
  }
  return cuts;
}
