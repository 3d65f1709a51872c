import { soundKeys } from './sound.ts';
import { nameWords } from './words.ts';

const TITLES = new Set('mr mrs ms miss dr shri sri smt kum श्री श्रीमती सौ कु डॉ'.split(' '));
const SHORTEST_WITH_A_SLIP = 5;

const wordsOf = (name: string) => nameWords(name).filter((word) => !TITLES.has(word));
const isDevanagari = (word: string) => /\p{Script=Devanagari}/u.test(word);

function soundAlike(one: string, other: string): boolean {
  const keys = soundKeys(one);
  return soundKeys(other).some((key) => keys.includes(key));
}

/** Within one script it is the spelling that counts; across two, only the sound can. */
const isSameWord = (one: string, other: string) =>
  one === other || (isDevanagari(one) !== isDevanagari(other) && soundAlike(one, other));

/** One letter added, dropped or changed. */
function differByASlip(one: string, other: string): boolean {
  if (Math.min(one.length, other.length) < SHORTEST_WITH_A_SLIP) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const [rest, otherRest] = [one.slice(at), other.slice(at)];
  return [otherRest, otherRest.slice(1)].includes(rest.slice(1)) || rest === otherRest.slice(1);
}

/** One letter, which in Devanagari may carry a vowel sign. */
const isInitial = (word: string) => /^\p{L}\p{M}?$/u.test(word);

function isInitialOf(initial: string, word: string): boolean {
  if (!isInitial(initial)) return false;
  const startsOf = (text: string) => [text, ...soundKeys(text)].map(([letter]) => letter);
  const letters = isDevanagari(initial) && !isDevanagari(word) ? startsOf(initial) : [initial[0]];
  return startsOf(word).some((start) => letters.includes(start));
}

type Pairing = (one: string, other: string) => boolean;

/** Takes out of both lists the words that pair up. Returns how many pairs there were. */
function pairOff(words: string[], others: string[], pairs: Pairing): number {
  const before = words.length;
  for (const word of words.splice(0)) {
    const index = others.findIndex((other) => pairs(word, other));
    if (index < 0) words.push(word);
    else others.splice(index, 1);
  }
  return before - words.length;
}

/**
 * `same` allows another order, script or title. `close` also allows another spelling, initials,
 * and a missing middle name. Two names that share only a first name or a surname are `different`.
 */
export function compareNames(onProfile: string, onCard: string): 'same' | 'close' | 'different' {
  const [profile, card] = [wordsOf(onProfile), wordsOf(onCard)];
  const [firstName] = profile;
  const same = pairOff(profile, card, isSameWord);
  if (same > 0 && profile.length + card.length === 0) return 'same';

  const alike = same + pairOff(profile, card, soundAlike);
  const whole = alike + pairOff(profile, card, differByASlip);
  const initials = pairOff(profile, card, (a, b) => isInitialOf(a, b) || isInitialOf(b, a));
  // A father's card has his child's middle name and surname, so the first name has to be there.
  const hasFirstName = firstName !== undefined && !profile.includes(firstName);
  const contradicts = profile.length > 0 && card.length > 0;
  // One word is enough for a person who has no other, or only initials beside it. It must sound
  // the same, since a slip of one letter turns Ramesh into his brother Rajesh.
  const enough = whole + initials > 1 || (alike > 0 && [...profile, ...card].every(isInitial));
  return hasFirstName && whole > 0 && enough && !contradicts ? 'close' : 'different';
}
