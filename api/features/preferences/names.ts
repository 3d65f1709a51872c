import { plainText } from '#shared/domain/input/clean.ts';
import { listedTerm } from '#shared/domain/listed-term.ts';
import { meansAny } from '#shared/domain/preferences/any.ts';
import { listItems } from '#shared/domain/preferences/lists.ts';
import { parseState } from '#shared/domain/states.ts';

/** Matches whole words in either script, which `\b` cannot. */
export const words = (alternatives: string) =>
  new RegExp(`(?<![\\p{L}\\p{M}])(?:${alternatives})(?![\\p{L}\\p{M}])`, 'gu');

const REFUSAL = words(
  'not|no|non|except|excluding|outside|other than|नहीं|नाही|नको|सोडून|छोड़कर|अलावा|बाहर|बाहेर',
);
const JOINING = new RegExp(`[;/|&+()]|${words('or|and|या|और|अथवा|किंवा|आणि|व').source}`, 'gu');
const FILLER = words(
  'only|prefer(?:red|ably|able)?|any(?:where)?|in|from|near(?:by)?|around|city|caste|केवल|सिर्फ़?|फक्त|शक्यतो|कोई भी|कहीं भी|में|कोणत[ाीे]ही|कुठेही|चालेल|शहर|जवळ|परिसर',
);

/** Finds the values that one phrase names. None means that it was not understood. */
export type Reader = (phrase: string) => string[];

/**
 * The values in a list such as "Maratha, कुणबी or Mali". "Any" gives an empty list. A text that rules
 * something out gives `undefined`, like one that names nothing: reading it would turn it round.
 */
export function readList(text: string, listed: Reader, loosely: Reader): string[] | undefined {
  const bare = (phrase: string) => plainText(phrase.replace(FILLER, ' '));
  const values = new Set<string>();
  for (const item of listItems(plainText(text))) {
    let named = listed(item);
    if (named.length === 0) {
      if (meansAny(item)) return [];
      if (item.search(REFUSAL) >= 0) return undefined;
      // "Jammu and Kashmir" is one name.
      const phrases = listed(bare(item)).length > 0 ? [item] : item.split(JOINING);
      if (phrases.some(meansAny)) return [];
      named = phrases.map(bare).flatMap(loosely);
    }
    for (const value of named) values.add(value);
  }
  return values.size > 0 ? [...values] : undefined;
}

const stateIn: Reader = (phrase) => {
  const state = parseState(phrase);
  return state.ok ? [state.value] : [];
};

export const readStates = (text: string) => readList(text, stateIn, stateIn);

const SAME_AS_OURS = /^(?:same|own|our|my|स्वजातीय?|सजातीय|अपनी|आपल[ीे]|समान)(?: \S+)?$/;
const MOST_WORDS_IN_A_NAME = 3;
/** Words of a description, which no name has. */
const PROSE = words(
  'an?|the|be|should|good|well|very|big|metro|other|equivalent|famil(?:y|ies)|(?:चांगल|अच्छ|मोठ|बड़)\\S+|परिवार|कुटुंब|घराणे',
);

type OpenList = 'religion' | 'caste' | 'motherTongue' | 'city';

/** People write "Hindu" under caste and "Maharashtra" under city. No profile would ever meet that. */
const belongsElsewhere = (kind: OpenList, phrase: string) =>
  (kind === 'caste' && listedTerm('religion', phrase) !== undefined) ||
  (kind === 'city' && parseState(phrase).ok);

/** For lists that also take free entry. `own` is the member's own value, for "same caste". */
export function readTerms(kind: OpenList, text: string, own: string | null | undefined) {
  const listed: Reader = (phrase) => {
    const value = SAME_AS_OURS.test(phrase) ? own : listedTerm(kind, phrase);
    return value ? [value] : [];
  };
  const loosely: Reader = (phrase) => {
    const exact = listed(phrase);
    if (exact.length > 0 || SAME_AS_OURS.test(phrase)) return exact;
    const parts = phrase.split(/[ -]/);
    const isName =
      /\p{L}/u.test(phrase) &&
      parts.length <= MOST_WORDS_IN_A_NAME &&
      phrase.search(PROSE) < 0 &&
      !belongsElsewhere(kind, phrase);
    // "96 Kuli Maratha" takes in those who wrote just that, and those who wrote "Maratha".
    return [...(isName ? [phrase] : []), ...parts.flatMap((part) => listedTerm(kind, part) ?? [])];
  };
  return readList(text, listed, loosely);
}
