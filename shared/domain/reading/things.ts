import type { Lexicon, Token } from './lexicon.ts';
import { soundOf } from './sound.ts';
import { commaList, phrasesOf, wordSet } from './words.ts';

/** One thing that a text names. */
export interface Thing {
  /** A listed term, or "~" and the sound of words that are on no list. */
  key: string;
  /** The keys of all that it belongs to. */
  within: readonly string[];
  /** It only sets the scene, like the religion in a caste's line. */
  background?: boolean;
}

export const unlistedKey = (words: readonly string[]) => `~${soundOf(words)}`;
export const isUnlistedKey = (key: string) => key.startsWith('~');
export const isListed = ({ key }: Thing) => !isUnlistedKey(key);

/** Looks up all that a term belongs to, given the members of each wider term. */
export function hierarchy(...tables: Record<string, string | readonly string[]>[]) {
  const parents = new Map<string, string[]>();
  for (const [parent, terms] of tables.flatMap((table) => Object.entries(table))) {
    for (const term of typeof terms === 'string' ? commaList(terms) : terms)
      parents.set(term, [...(parents.get(term) ?? []), parent]);
  }
  const above = (term: string): string[] =>
    (parents.get(term) ?? []).flatMap((parent) => [parent, ...above(parent)]);
  return above;
}

export const JOINING = wordSet('and or व आणि किंवा और या एवं तथा');
const DENIES_NEXT = wordSet('not non except excluding outside गैर बिगर');
const DENIES_LAST = wordSet('nahi nako नाही नको नहीं सोडून वगळून छोड़कर अलावा बाहेर बाहर');

export const isOneOf = (words: ReadonlySet<string>, token: Token | undefined) =>
  token !== undefined && token.term === undefined && words.has(token.words.join(''));

/** The tokens as one unknown word, in which no term is seen any more. */
export const fused = (tokens: readonly Token[]): Token => ({
  words: [soundOf(tokens.flatMap(({ words }) => words))],
});

function withoutDenied(tokens: Token[]): Token[] {
  if (tokens.some((token) => isOneOf(DENIES_LAST, token))) return [fused(tokens)];
  const from = tokens.findIndex((token) => isOneOf(DENIES_NEXT, token));
  return from < 0 ? tokens : [...tokens.slice(0, from), fused(tokens.slice(from))];
}

/** The tokens of each phrase. "Not Maratha" names no Maratha. */
export const scanPhrases = (lexicon: Lexicon, text: string) =>
  phrasesOf(text).map(({ words }) => withoutDenied(lexicon.scan(words)));

/** Drops the filler, and makes one name of the unknown words that stand side by side. */
export function namesAmong(tokens: readonly Token[], filler: ReadonlySet<string>): Token[] {
  const names: Token[] = [];
  let open: Token | undefined;
  for (const token of tokens) {
    if (isOneOf(filler, token) || isOneOf(JOINING, token)) open = undefined;
    else if (token.term !== undefined) {
      names.push(token);
      open = undefined;
    } else if (open) open.words.push(...token.words);
    else names.push((open = { words: [...token.words] }));
  }
  return names;
}

export const thingOf = ({ term, words }: Token, above?: (term: string) => string[]): Thing =>
  term === undefined
    ? { key: unlistedKey(words), within: [] }
    : { key: term, within: above?.(term) ?? [] };

/** For unknown words of which any may be asked for alone: "Computer Science", "Deshi Ganli". */
export const thingOfAnyWord = ({ words }: Token): Thing => ({
  key: unlistedKey(words),
  within: words.length > 1 ? words.map((word) => unlistedKey([word])) : [],
});

/**
 * Deshastha alone is Brahmin, but "Deshastha Maratha" is not; Aundh alone is in Pune, but "Aundh,
 * Satara" is not. So a thing loses its usual parents when the text names only other wide things.
 * `around` gives what may stand in for a parent, as Pune does in "Chinchwad, Pune".
 */
export function withStatedParents(
  things: Thing[],
  around: (parent: string) => string[] = () => [],
): Thing[] {
  const wide = things.filter((thing) => isListed(thing) && !thing.background);
  const stated = wide.filter(({ within }) => within.length === 0).map(({ key }) => key);
  return things.map((thing) => {
    const fitting = thing.within.flatMap((parent) => [parent, ...around(parent)]);
    const agrees = stated.length === 0 || stated.some((key) => fitting.includes(key));
    return agrees || !isListed(thing) ? thing : { ...thing, within: [] };
  });
}
