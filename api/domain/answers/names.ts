import type { Gender } from '#shared/domain/choices.ts';
import { bareLetters, cleanText } from '#shared/domain/input/clean.ts';

const wordsIn = (list: string) => new Set(list.split(/\s+/).map(bareLetters));

const OF_MEN = wordsIn('mr shri sri shree chi chiranjeev श्री श्रीमान श्रीयुत चि चिरंजीव कुमार');
const OF_WOMEN =
  wordsIn(`mrs ms miss smt shrimati sushri kum ku km kumari sau sou sow श्रीमती श्रीमति सुश्री
  सौ कु कुमारी चिसौकां चिसौका सौभाग्यकांक्षिणी`);
const OF_ANYONE = wordsIn(`dr adv prof er engg ca capt lt col maj डॉ डा ॲड अॅड ऍड एड अड प्रा प्रो इंजि
  इंजी सीए कॅप्टन`);
/** The end of चि. सौ. कां. */
const AFTER_SAU = wordsIn('ka kan का कां');
/** With no dot after them, these are names or initials too. */
const NEED_A_DOT = wordsIn('sri shree chiranjeev km चिरंजीव कुमार');
/** Some families write कु. before a son's name, and चि. before a daughter's. */
const LOOSE = wordsIn('ku kum chi कु चि');

const DEGREES = wordsIn(`ba bsc bcom be btech bed bba bca bcs barch bpharm bds bams bhms mbbs llb ma
  msc mcom me mtech med mba mca mcs mpharm md ms mds llm phd ca cs icwa cma dpharm ded बीए बीई बीकॉम
  बीएससी बीएस्सी बीटेक बीएड एमए एमई एमकॉम एमएससी एमएस्सी एमटेक एमबीए एमबीबीएस एमडी एलएलबी पीएचडी`);

const LEADING_WORD = /^([\p{L}\p{M}\u200d]+)( ?[.॰:] ?| )(?=\S)/u;
/** Dr. (Mrs.) */
const BRACKETED_TITLE = /\((mrs|ms|miss|smt|सौ|कु|श्रीमती)\.?\)/i;
const IN_BRACKETS = /[([][^()[\]]*[)\]]?/g;
const AFTERWORD = / (?:([sd])\/o|alias|urf|उर्फ)[ .].*/i;

/** What the titles before a name say. It is not `sure` if families use them for either gender. */
export interface TitledGender {
  gender: Gender;
  sure: boolean;
}

/** Splits off the titles at the start, as bare letters. */
function takeTitles(text: string): { titles: string[]; rest: string } {
  const titles: string[] = [];
  for (let rest = text; ;) {
    const [start = '', word = '', after = ''] = LEADING_WORD.exec(rest) ?? [];
    const key = bareLetters(word);
    const following = rest.slice(start.length);
    const known =
      [OF_MEN, OF_WOMEN, OF_ANYONE].some((words) => words.has(key)) ||
      (AFTER_SAU.has(key) && titles.length > 0);
    // MS Patil has initials.
    const initials = /^[A-Z]{2}$/.test(word) && /^\p{Lu}\p{Ll}+$/u.test(following);
    if (!known || initials || (after === ' ' && NEED_A_DOT.has(key))) return { titles, rest };
    titles.push(key);
    rest = following;
  }
}

function genderOf(titles: string[]): TitledGender | undefined {
  const telling = titles.filter((title) => OF_WOMEN.has(title) || OF_MEN.has(title));
  if (telling.length === 0) return undefined;
  return {
    gender: telling.some((title) => OF_WOMEN.has(title)) ? 'Female' : 'Male',
    sure: telling.some((title) => !LOOSE.has(title)),
  };
}

/** For a cell that holds a title and no name. */
export const genderOfTitle = (text: string) => genderOf(text.split(/[ .]/).map(bareLetters));

/** "Ramesh M.S." and "Kirve, B.E." have initials, so a short degree must follow two names. */
function withoutDegrees(name: string): string {
  const words = name.split(' ');
  const at = words.findIndex((word, index) => {
    const pair = word.endsWith('.') ? word + (words[index + 1] ?? '') : '';
    const afterComma = words[index - 1]?.endsWith(',');
    const degree = [word, afterComma || pair.length > 4 ? pair : ''].find(
      (each) => DEGREES.has(bareLetters(each)) && !/^[A-Z]?[a-z]+,?$/.test(each),
    );
    return degree && index >= (bareLetters(degree).length > 2 ? 1 : 2);
  });
  return at < 0
    ? name
    : words
        .slice(0, at)
        .join(' ')
        .replace(/[ ,-]+$/, '');
}

/**
 * A name without its titles, degrees and whatever is added in brackets. `saysMore` if any of that
 * tells more than a gender.
 */
export function bareName(whole: string, surnameFirst = false) {
  const typed = cleanText(whole.replace(BRACKETED_TITLE, ' $1. '));
  const childOf = AFTERWORD.exec(typed)?.[1]?.toLowerCase();
  const text = withoutDegrees(
    cleanText(typed.replace(IN_BRACKETS, ' ').replace(AFTERWORD, '').replace(/ ?, ?/g, ', ')),
  );
  const leading = takeTitles(text);
  // After a surname that leads, the titles come second: "Zende, Smt. Reva".
  const [surname = ''] = (surnameFirst ? /^\S+ /.exec(leading.rest) : null) ??
    /^[^,]+, /.exec(leading.rest) ?? [''];
  const second = takeTitles(leading.rest.slice(surname.length));
  const titles = [...leading.titles, ...second.titles];
  return {
    name: surname + second.rest,
    titled: genderOf(childOf ? [childOf === 's' ? 'mr' : 'ms'] : titles),
    saysMore:
      bareLetters(text) !== bareLetters(typed) || titles.some((each) => OF_ANYONE.has(each)),
  };
}

/** First, middle and last, unless a comma or the column says that the surname leads. */
export function splitName(name: string, surnameFirst: boolean) {
  const [beforeComma = '', ...afterComma] = name.split(/ ?, ?/).filter(Boolean);
  const words = (afterComma.length > 0 ? afterComma.join(' ') : beforeComma)
    .split(' ')
    .filter(Boolean);
  const hasSurname = words.length > 1;
  const lastName =
    afterComma.length > 0
      ? beforeComma
      : hasSurname && (surnameFirst ? words.shift() : words.pop());
  return {
    firstName: words[0],
    middleName: words.slice(1).join(' ') || undefined,
    lastName: lastName || undefined,
  };
}
