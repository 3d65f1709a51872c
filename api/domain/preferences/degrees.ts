import { plainText } from '#shared/domain/input/clean.ts';
import { listedTerm } from '#shared/domain/listed-term.ts';
import {
  DEGREES,
  degreesFrom,
  EDUCATION_GROUPS,
  type EducationGroup,
} from '#shared/domain/preferences/education.ts';
import { readList, words, type Reader } from './names.ts';

/** "Post graduate" comes before "graduate", which it contains. */
const GROUP_WORDS: [EducationGroup, RegExp][] = [
  [
    'Postgraduate',
    words("post[ -]?graduat(?:e|ion)|pg|master['’]?s?|पदव्युत्तर|स्नातकोत्तर|पोस्ट ग्र[ेॅ]\\S+"),
  ],
  ['Engineering', words('engineer(?:ing)?|engg|इंज[िी]न[िी]\\S+|अभियंता|अभियांत्रिकी')],
  ['Medicine', words('medicine|medical|doctor|डॉक्टर|वैद्यकीय')],
  ['Graduate', words("graduat(?:e|ion)|degree|bachelor['’]?s?|पदवी(?:धर)?|स्नातक|ग्र[ेॅ]\\S+ट")],
];
const OR_ABOVE = words('above|higher|more|at ?least|min(?:imum)?|किमान|कम से कम|अधिक|जास्त|ऊपर|पुढे');
/** "Up to graduate" and "12th to graduate" would be read as one of their ends. */
const UPPER_LIMIT = words('(?:up)?to|max(?:imum)?|below|under|lower|less|ते|तक|\\S*पर्यंत');
/** Without their dots, these are more often words than degrees. */
const ALSO_WORDS = /\b(?:should|must|to|will|can|may) be\b|\b(?:like|as|than|with) me\b/g;

const listed: Reader = (phrase) => {
  const degree = listedTerm('education', phrase);
  return degree && DEGREES.includes(degree) ? [degree] : [];
};

/** The listed degrees in a text such as "B.E. (Civil), M. Tech". */
function degreesNamed(text: string): string[] {
  const whole = listed(text);
  if (whole.length > 0) return whole;
  const joined = plainText(text)
    .replace(ALSO_WORDS, ' ')
    .replace(/(?<![\p{L}\p{M}.])(b|m|ll|ph|बी|एम)\.? /gu, '$1.');
  return joined.split(/[ ,;/()&+-]/).flatMap(listed);
}

const groupNamed = (phrase: string) =>
  GROUP_WORDS.find(([, names]) => phrase.search(names) >= 0)?.[0];

/** Every degree that meets a preference such as "Any graduate" or "12th or above". */
export function readEducation(text: string): string[] | undefined {
  if (plainText(text).replace(ALSO_WORDS, ' ').search(UPPER_LIMIT) >= 0) return undefined;
  const named = readList(text, listed, (phrase) => {
    const degrees = degreesNamed(phrase);
    const group = groupNamed(phrase);
    return degrees.length === 0 && group ? EDUCATION_GROUPS[group] : degrees;
  });
  const orAbove = plainText(text).search(OR_ABOVE) >= 0;
  return named && orAbove ? [...new Set(named.flatMap(degreesFrom))] : named;
}
