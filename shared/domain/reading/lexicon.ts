import { soundOf } from './sound.ts';
import { commaList, wordsOf } from './words.ts';

/** "B. A. M. S." has four, and a few districts have more. */
const MOST_WORDS = 6;
/** Shorter names sound like too many other words. */
const SHORTEST_BY_SOUND = 4;

/** A known name with the term that it stands for, or one unknown word. */
export interface Token {
  term?: string;
  words: string[];
}

/** A term, then every name for it. */
export type Entry = readonly [term: string, names: readonly string[]];

/** Finds known names among words, wherever their spaces and dots fall. */
export class Lexicon {
  readonly #entries: readonly Entry[];
  readonly #usesSound: boolean;
  #spellings: Map<string, string> | undefined;
  /** `undefined` where two terms sound alike. */
  #sounds: Map<string, string | undefined> | undefined;

  constructor(entries: readonly Entry[], { bySound = true } = {}) {
    this.#entries = entries;
    this.#usesSound = bySound;
  }

  #names() {
    return this.#entries.flatMap(([term, names]) =>
      names.map((name) => ({ term, words: wordsOf(name) })),
    );
  }

  /** A name given twice belongs to its first term. */
  #indexSpellings() {
    const names = this.#names().reverse();
    return new Map(names.map(({ term, words }) => [words.join(''), term]));
  }

  #indexSounds() {
    const sounds = new Map<string, string | undefined>();
    for (const { term, words } of this.#names()) {
      if (words.join('').length < SHORTEST_BY_SOUND) continue;
      const sound = soundOf(words);
      sounds.set(sound, sounds.has(sound) && sounds.get(sound) !== term ? undefined : term);
    }
    return sounds;
  }

  /** The term that these words name together. */
  #find(words: readonly string[]): string | undefined {
    const spelling = words.join('');
    const term = (this.#spellings ??= this.#indexSpellings()).get(spelling);
    if (term !== undefined || !this.#usesSound || spelling.length < SHORTEST_BY_SOUND) return term;
    return (this.#sounds ??= this.#indexSounds()).get(soundOf(words));
  }

  /**
   * Cuts the words so that the fewest stay unknown, and then into the fewest names. Taking the
   * longest name first would read "B.A. M.S.W." as BAMS.
   */
  scan(words: readonly string[]): Token[] {
    const best: { cost: number; token: Token }[] = [];
    const costFrom = (at: number) => best[at]?.cost ?? 0;
    for (let at = words.length - 1; at >= 0; at--) {
      let token: Token = { words: words.slice(at, at + 1) };
      let cost = costFrom(at + 1) + words.length + 1;
      for (let end = at + 1; end <= Math.min(at + MOST_WORDS, words.length); end++) {
        const name = words.slice(at, end);
        const term = costFrom(end) + 1 <= cost ? this.#find(name) : undefined;
        if (term !== undefined) [token, cost] = [{ term, words: name }, costFrom(end) + 1];
      }
      best[at] = { cost, token };
    }

    const tokens: Token[] = [];
    for (let at = 0, step = best[0]; step; step = best[at]) {
      tokens.push(step.token);
      at += step.token.words.length;
    }
    return tokens;
  }
}

/** Entries from a table of each term's other names. */
export const entriesOf = (otherNames: Record<string, string>): Entry[] =>
  Object.entries(otherNames).map(([term, names]) => [term, [term, ...commaList(names)]]);
