import { readNakshatra, readRashi } from '#shared/domain/horoscope/moon-signs.ts';
import { bareLetters, plainText } from '#shared/domain/input/clean.ts';
import { soleTermIn, type TextKind } from '#shared/domain/reading/reader.ts';
import { FIELD, type DetailField } from '#shared/profile/fields.ts';
import { choiceIn, choicesByName } from '../../answers/choices.ts';
import { describedIn } from '../../answers/described.ts';
import { NOTHING } from '../../answers/read-field.ts';
import type { Statement } from '../entry.ts';
import { isPictured, type Findings } from '../findings.ts';
import { anyOf, asWritten, isOneSlipFrom, outlineOf, partsOf, wordsIn } from '../text.ts';

const NO = 'no, not, non, nahi, nahin, नाही, नहीं, नही, गैर';

/** Words that show a choice among other words. The first that fits is taken. */
const SIGNS_OF: Partial<Record<DetailField, Record<string, RegExp>>> = {
  marriageStatus: {
    Single: anyOf('un-?married, never[ -](?:been )?married, single, अविवाह[िी]त\\S*, avivahit'),
    Separated: anyOf('separated, awaiting divorce'),
    Divorced: anyOf('divorc\\S+, घटस्फोट\\S*, तलाक़?शुदा, तलाक'),
    Widowed: anyOf('widow\\S*, विधवा, विधुर'),
  },
  diet: {
    nonVegetarian: anyOf('non[ -]?veg\\S*, मा[ं]?साहारी, मिश्र\\S*, mansahari'),
    eggetarian: anyOf('egg\\S*, अंड[ाी]'),
    vegan: anyOf('vegan'),
    jain: anyOf('jain (?:food|diet|veg\\S*)'),
    vegetarian: anyOf('veg, vegetarian, शाकाहारी?, shakahari'),
  },
  mangal: {
    partial: anyOf('partial\\S*, anshik, aanshik, mild, low, slight\\S*, saumya, आंशिक, सौम्य, अंशतः'),
    no: anyOf(`${NO}, निर्दोष, बिनमंगळ\\S*, अमांगलिक`),
    yes: anyOf('yes, manglik, mangalik, aahe, ahe, आहे, होय, है, हाँ, हां, मांगलिक, कडक'),
  },
  familyType: { joint: anyOf('joint, एकत्र, संयुक्त'), nuclear: anyOf('nuclear, विभक्त, एकल') },
  gender: { Female: anyOf('female, स्त्री, महिला'), Male: anyOf('male, पुरुष') },
};

export const choiceShownBy = (field: DetailField, text: string) =>
  Object.entries(SIGNS_OF[field] ?? {}).find(([, signs]) => signs.test(text))?.[0];

/** The one listed value that a misread word looks like. */
export function mendedChoice(field: DetailField, text: string): string | undefined {
  const letters = bareLetters(text);
  const outline = outlineOf(letters);
  const names = [...choicesByName(field)];
  const tests = [
    (name: string) => outlineOf(name) === outline,
    (name: string) => letters.length > 3 && isOneSlipFrom(name, letters),
    (name: string) => outline.length > 3 && isOneSlipFrom(outlineOf(name), outline),
  ];
  const alike = tests
    .map((test) => new Set(names.flatMap(([name, value]) => (test(name) ? value : []))))
    .find(({ size }) => size > 0);
  return alike?.size === 1 ? [...alike][0] : undefined;
}

const KINDS: Partial<Record<DetailField, TextKind>> = {
  gotra: 'gotra',
  motherTongue: 'motherTongue',
};

const OTHER_COMPLEXIONS: Record<string, RegExp> = {
  Fair: /^(?:गोरी|गौर|gora|gori)$/i,
  Wheatish: /^(?:गें?ह[ुू][ंँ]?[आअ]ं?|गहूवर्ण|gavhal)$/i,
  Dusky: /^(?:सावळी|सा[ंँ]वली|sa[vw]a?la)$/i,
};

function listedValue(field: DetailField, text: string): string | undefined {
  if (field === 'rashi') return readRashi(text);
  if (field === 'skinColor')
    return (
      choiceIn(field, text) ??
      Object.entries(OTHER_COMPLEXIONS).find(([, names]) => names.test(text))?.[0]
    );
  const kind = KINDS[field];
  return choiceIn(field, text) ?? (kind && soleTermIn(kind, text)[0]);
}

export const saysNothing = (text: string) => NOTHING.test(plainText(text));

/** A field with a list of values, which may or may not take other words too. */
export function readChoice(field: DetailField, from: Statement, found: Findings): void {
  const text = asWritten(from.value);
  const takesAnyText = FIELD[field].kind === 'text';
  const [firstPart = ''] = partsOf(text);
  const listed =
    listedValue(field, text) ??
    choiceShownBy(field, text) ??
    (field === 'skinColor' ? undefined : listedValue(field, firstPart)) ??
    (takesAnyText ? undefined : choiceIn(field, wordsIn(text)[0] ?? ''));
  if (listed) return void found.give(field, listed, from, { read: text });

  const described = describedIn(field, text);
  if (described) {
    found.give(field, described.choice, from, { read: text });
    return void found.give(described.wordsIn, text, from);
  }
  const mended = isPictured(from) ? mendedChoice(field, firstPart) : undefined;
  if (mended) found.give(field, mended, from, { unsure: true });
  else if (!saysNothing(text) && (!from.inPassing || field === 'gotra'))
    found.give(field, text, from, { unsure: field === 'rashi' || wordsIn(text).length > 4 });
}

export function readStar(from: Statement, found: Findings): void {
  const text = asWritten(from.value);
  const [firstPart = ''] = partsOf(text);
  const { names = [], pada } =
    [text, firstPart].map(readNakshatra).find((each) => each.names.length > 0) ?? {};
  if (pada) found.give('pada', `${pada}`, from);
  if (names.length === 1) return void found.give('nakshatra', names[0], from, { read: text });
  const mended =
    isPictured(from) && names.length === 0 ? mendedChoice('nakshatra', firstPart) : undefined;
  if (from.inPassing && names.length === 0) return;
  // A bare Purva or Uttara is kept as it is, since the rashi tells which is meant.
  if (!saysNothing(text))
    found.give('nakshatra', mended ?? text, from, { unsure: names.length === 0 });
}

/** "Makar (Shravan)" gives the nakshatra too. */
export function readMoonSign(from: Statement, found: Findings): void {
  readChoice('rashi', from, found);
  const [, value] = partsOf(from.value);
  if (value) readStar({ ...from, value, inPassing: true }, found);
}

export function readPada(from: Statement, found: Findings): void {
  // A pada's names are known only beside a nakshatra.
  const { pada } = readNakshatra(`Rohini ${from.value}`);
  if (pada) found.give('pada', `${pada}`, from, { read: from.value });
}
