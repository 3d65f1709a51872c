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
  readonly #bySpelling = new Map<string, string>();
  /** `undefined` where two terms sound alike. */
  readonly #bySound = new Map<string, string | undefined>();

  /** A name given twice belongs to its first term. */
  constructor(entries: readonly Entry[], { bySound = true } = {}) {
    for (const [term, names] of entries) {
      for (const words of names.map(wordsOf)) {
        const spelling = words.join('');
        if (this.#bySpelling.has(spelling)) continue;
        this.#bySpelling.set(spelling, term);
        if (!bySound || spelling.length < SHORTEST_BY_SOUND) continue;
        const sound = soundOf(words);
        const shared = this.#bySound.has(sound) && this.#bySound.get(sound) !== term;
        this.#bySound.set(sound, shared ? undefined : term);
      }
    }
  }

  /** The term that these words name together. */
  find(words: readonly string[]): string | undefined {
    const spelling = words.join('');
    const bySound = this.#bySound.size > 0 && spelling.length >= SHORTEST_BY_SOUND;
    return (
      this.#bySpelling.get(spelling) ?? (bySound ? this.#bySound.get(soundOf(words)) : undefined)
    );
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
        const term = costFrom(end) + 1 <= cost ? this.find(name) : undefined;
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
