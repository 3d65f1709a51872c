import type { Script } from './letters.ts';
import { ACROSS_SCRIPTS, IN_ANY_SCRIPT, WITH_LATIN, type Spellings } from './spellings.ts';

/** A set of letters, one bit for each, and one for the end of a word. */
export type LetterSet = number;

/** One rule of spellings.ts in one direction: `typed` letters may be `named` ones in a name. */
export interface Swap {
  typed: LetterSet[];
  named: LetterSet[];
  /** Tests the letters before the place. */
  behind: RegExp | undefined;
  ahead: LetterSet[];
  /** `typed`, and then `ahead`. */
  needs: LetterSet[];
  rare: boolean;
}

const VOWELS = 'aeiouəṛ';
const CONSONANTS = 'bcdfghjklmnpqrstvwxyzṅṙ';
const BITS = new Map(
  Array.from(`$${VOWELS}${CONSONANTS}`, (letter, index) => [letter.charCodeAt(0), 1 << index]),
);
export const END: LetterSet = 1;
export const ANY: LetterSet = 2 ** BITS.size - 1;

/** Empty for a symbol or a letter of another script, so no rule touches it. */
export const letterSetOf = (code: number): LetterSet => (BITS.get(code) ?? 0) & ~END;

const spelledOut = (pattern: string) => pattern.replace('V', VOWELS).replace('C', CONSONANTS);

/** Reads `a[bc][^d]V` as four sets. */
function readSets(pattern: string): LetterSet[] {
  return (pattern.match(/\[.+?]|[^-]/g) ?? []).map((letters) => {
    const bits = Array.from(spelledOut(letters), (letter) => BITS.get(letter.charCodeAt(0)) ?? 0);
    const set = bits.reduce((all, bit) => all | bit);
    return letters.startsWith('[^') ? ANY & ~set : set;
  });
}

function readBehind(pattern: string): RegExp | undefined {
  if (!pattern) return undefined;
  const source = pattern.replace(/\[.+?]|[VC]/g, (set) =>
    spelledOut(set.length === 1 ? `[${set}]` : set),
  );
  return new RegExp(`${source}$`);
}

type Pairing = (spellings: string) => [typed: string, named: string][];

const wordsOf = (text = '') => text.trim().split(' ');
const everyPair = (ones: string[], others: string[]) =>
  ones.flatMap((one) => others.map((other): [string, string] => [one, other]));

const anyTwo: Pairing = (spellings) => {
  const all = wordsOf(spellings.replaceAll('a', '[aə]'));
  return everyPair(all, all).filter(([one, other]) => one !== other);
};
const leftToRight: Pairing = (spellings) => {
  const [left, right] = spellings.split('=');
  return everyPair(wordsOf(left), wordsOf(right));
};
const rightToLeft: Pairing = (spellings) =>
  leftToRight(spellings).map(([left, right]) => [right, left]);

/** Spellings that a script never has. Half typed, they would only bring wrong guesses. */
const NEVER_TYPED: Record<Script, RegExp> = {
  latin: /[ṅṙṛ]|ə(?!])/,
  devanagari: /ee|oo|ph|ck|[qwxz]/,
};

function readSwaps(script: Script, { usual, rare }: Spellings, pairing: Pairing): Swap[] {
  return [...usual, ...rare].flatMap((rule) => {
    const [spellings = '', before = '', after = ''] = rule.split(/ \/ |_/);
    const shared = {
      behind: readBehind(before),
      ahead: readSets(after),
      rare: rare.includes(rule),
    };
    return pairing(spellings)
      .filter(([typed]) => !NEVER_TYPED[script].test(typed))
      .map(([typed, named]) => {
        const sets = readSets(typed);
        return {
          typed: sets,
          named: readSets(named),
          needs: [...sets, ...shared.ahead],
          ...shared,
        };
      });
  });
}

/** Swaps by the typed letter, or the end, at which they can be made. */
export type Swaps = Map<LetterSet, Swap[]>;

function swapsBetween(typed: Script, named: Script): Swaps {
  const swaps = readSwaps(typed, IN_ANY_SCRIPT, anyTwo);
  if ([typed, named].includes('latin')) swaps.push(...readSwaps(typed, WITH_LATIN, anyTwo));
  if (typed !== named) {
    swaps.push(...readSwaps(typed, ACROSS_SCRIPTS, typed === 'latin' ? leftToRight : rightToLeft));
  }
  const at = (letter: LetterSet) => swaps.filter((swap) => (swap.needs[0] ?? ANY) & letter);
  return new Map(Array.from(BITS.values(), (letter) => [letter, at(letter)]));
}

const swapsFor = (typed: Script) => ({
  latin: swapsBetween(typed, 'latin'),
  devanagari: swapsBetween(typed, 'devanagari'),
});

/** By the script of what was typed, and then of the name. */
export const SWAPS = { latin: swapsFor('latin'), devanagari: swapsFor('devanagari') };
