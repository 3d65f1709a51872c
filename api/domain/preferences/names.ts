import { plainText } from '#shared/domain/input/clean.ts';
import { meansAny } from '#shared/domain/preferences/any.ts';
import { listItems } from '#shared/domain/preferences/lists.ts';
import { soleTermIn, termsIn, type TextKind } from '#shared/domain/reading/reader.ts';
import { parseState } from '#shared/domain/states.ts';

/** Matches whole words in either script, which `\b` cannot. */
export const words = (alternatives: string) =>
  new RegExp(`(?<![\\p{L}\\p{M}])(?:${alternatives})(?![\\p{L}\\p{M}])`, 'gu');

const REFUSAL = words(
  [
    "not?|non|do ?n['’]?t|never|but|except|exclud\\S+|avoid|without|outside|out of|other than",
    '(?:apart|away) from|nahi|nako|sodun|ala[vw]a|chh?od ?(?:kar|ke)',
    'नहीं|नाही|नको|सोडून|वगळून|छोड़?कर|अलावा|सिवाय?|बाहर|\\S*(?:बाहेर|व्यतिरिक्त|शिवाय)\\S*',
  ].join('|'),
);
/** In "Graduate (any)" and "Maratha, any sub-caste" it is only the kind that is left open. */
const OF_ANY_KIND =
  /(?<=\S ?)\((?:any|all)\)|\b(?:any|all) (?:sub[ -]?caste|branch|stream|field|subject)e?s?\b/g;
const WIDENING = words('any(?:where)?|कोई भी|कहीं भी|कोणत[ाीे]ही|कुठेही');
const JOINING = new RegExp(`[;/|&+()]|${words('or|and|या|और|अथवा|किंवा|आणि|व').source}`, 'gu');
const FILLER = words(
  'only|prefer(?:red|ably|able)?|any(?:where)?|in|from|near(?:by)?|around|city|caste|केवल|सिर्फ़?|फक्त|शक्यतो|कोई भी|कहीं भी|में|कोणत[ाीे]ही|कुठेही|चालेल|शहर|जवळ|परिसर',
);

/** Finds the values that one phrase names. None means that it was not understood. */
type Reader = (phrase: string) => string[];

/**
 * The values in a list such as "Maratha, कुणबी or Mali". "Any" gives an empty list. A text that
 * rules something out gives `undefined`, like one that names nothing: reading it would reverse it.
 * So does "Pune or anywhere in Maharashtra", where the part understood is less than is meant.
 */
export function readList(text: string, listed: Reader, loosely: Reader): string[] | undefined {
  const bare = (phrase: string) => plainText(phrase.replace(FILLER, ' '));
  const widensUnread = (phrase: string) =>
    phrase.search(WIDENING) >= 0 && loosely(bare(phrase)).length === 0;
  const values = new Set<string>();
  for (const item of listItems(plainText(text).replace(OF_ANY_KIND, ''))) {
    let named = listed(item);
    if (named.length === 0) {
      if (meansAny(item)) return [];
      if (item.search(REFUSAL) >= 0) return undefined;
      const parts = item.split(JOINING);
      if (parts.some(meansAny)) return [];
      // "Jammu and Kashmir" is one name.
      const phrases = listed(bare(item)).length > 0 ? [item] : parts;
      if (phrases.some(widensUnread)) return undefined;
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

const SAME_AS_OURS = /^(?:same|own|our|my|स्वजातीय?|सजातीय|अपनी|आपल[ीे]|समान)(?: \S+)?(?: as \S+)?$/;
const MOST_WORDS_IN_A_NAME = 3;
/** Words of a description, a category or a region, which no name has. */
const PROSE = words(
  [
    'an?|the|be|should|good|well|very|big|metro|others?|equivalent|educated|famil(?:y|ies)',
    '(?:चांगल|अच्छ|मोठ|बड़)\\S+|परिवार|कुटुंब|घराणे',
    'category|general|obc|sc|st|nt|ओबीसी|प्रवर्ग',
    'abroad|overseas|india|vidarbha|marathwada|kon?kan|khandesh',
    'विदेश|परदेश|भारत|विदर्भ|मराठवाडा|कोकण|खान्?देश',
  ].join('|'),
);

/** People write "Hindu" under caste and "Maharashtra" under city, which would narrow nothing. */
const belongsElsewhere = (kind: TextKind, phrase: string) =>
  (kind === 'caste' && soleTermIn('religion', phrase).length > 0) ||
  (kind === 'place' && [phrase, ...phrase.split(' ')].some((part) => parseState(part).ok));

/** For lists that also take free entry. `own` is the member's own value, for "same caste". */
export function readTerms(kind: TextKind, text: string, own: string | null | undefined) {
  const listed: Reader = (phrase) => {
    if (!SAME_AS_OURS.test(phrase)) return soleTermIn(kind, phrase);
    return own ? [own, ...termsIn(kind, own)] : [];
  };
  const loosely: Reader = (phrase) => {
    const exact = listed(phrase);
    if (exact.length > 0 || SAME_AS_OURS.test(phrase)) return exact;
    // "96 Kuli Maratha" also takes in those who wrote only "Maratha".
    const terms = termsIn(kind, phrase);
    const isName =
      /\p{L}/u.test(phrase) &&
      phrase.split(/[ -]/).length <= MOST_WORDS_IN_A_NAME &&
      phrase.search(PROSE) < 0 &&
      !belongsElsewhere(kind, phrase);
    return terms.length === 0 && isName ? [phrase] : terms;
  };
  return readList(text, listed, loosely);
}
