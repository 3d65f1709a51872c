import { EDUCATION_LEVELS, LEVEL_NAMES, type EducationLevel } from '../education-levels.ts';
import { latinDigits } from '../input/clean.ts';
import { DEGREE_ENTRIES, levelOf, widerDegrees } from './degrees.ts';
import { Lexicon, type Token } from './lexicon.ts';
import { ONLY_OF, SIGNS, withPlainSigns } from './study-signs.ts';
import { isOneOf, JOINING, namesAmong, thingOfAnyWord, type Thing } from './things.ts';
import { commaList, phrasesOf, wordSet } from './words.ts';

const lexicon = new Lexicon(
  [
    ...DEGREE_ENTRIES,
    ...Object.entries(SIGNS).map(([sign, names]) => [sign, commaList(names)] as const),
  ],
  { bySound: false },
);

const FILLER = wordSet(`in of from at the a an with इन std class pass passed completed cleared done
  hons honours पास उत्तीर्ण पूर्ण आहे है में मध्ये`);
const PASSED = wordSet('pass passed completed cleared पास उत्तीर्ण पूर्ण');
const IN = wordSet('in इन');
const LEADS_ON = wordSet('for in of a an the her his my');
/** A phrase that ends in one of these is about its degree to the end: "MBA pursuing Finance". */
const OF_A_DEGREE = wordSet(`university college institute finance hr marketing operations civil
  mechanical electrical electronics computer it economics history chemistry physics maths`);
const GROUPS = new Set(['Engineering', 'Medicine']);
const INSTITUTES = new Set(['CA', 'CS', 'CMA']);
const STAGES = /^(?:inter|इंटर|executive|prof)/;
/** ME is also mechanical engineering, CS computer science and CA computer applications. */
const SUBJECT_AFTER: Record<string, RegExp> = {
  'M.E.': /^(?:Diploma|ITI|B\.E\.|[BM]\.Tech\.|M\.S\.|Ph\.D\.)$/,
  CS: /^(?:Diploma|[BM]\.(?:E|Tech|Sc|S)\.|[BM]CA|Ph\.D\.)$/,
  CA: /^(?:BBA|[BM]\.Sc\.)$/,
};

/** What one must have finished to begin a degree of each level. */
const NEEDED_FOR: Partial<Record<EducationLevel, EducationLevel>> = {
  twelfth: 'tenth',
  diploma: 'tenth',
  graduate: 'twelfth',
  postgraduate: 'graduate',
  doctorate: 'postgraduate',
};

interface Study extends Token {
  unfinished?: boolean;
}

const rankOf = (token: Token | undefined) =>
  EDUCATION_LEVELS.findIndex((level) => level === levelOf(token?.term));
const isDegree = (token: Token | undefined) => rankOf(token) >= 0;
const isSign = ({ term = '' }: Token) => Object.hasOwn(SIGNS, term);
const isLevel = ({ term }: Token) => term === 'Graduate' || term === 'Postgraduate';

/** Whether it only says what `degree` was in: "Diploma in ME", "B.Com (CA)", "D.Pharm Medical". */
function isSubject(token: Token, degree: Token, before: Token | undefined, bracketed: boolean) {
  const { term = '', words } = token;
  if (isOneOf(JOINING, before)) return false;
  if (GROUPS.has(term)) return degree.term !== 'M.S.' && !isLevel(degree);
  // "Diploma degree", "MBA (PG)".
  if (isLevel(token)) return before === degree;
  const after = SUBJECT_AFTER[term];
  if (!after || isLevel(degree)) return false;
  if (bracketed || isOneOf(IN, before)) return true;
  return before === degree && words.length === 1 && after.test(degree.term ?? '');
}

/** The degree that a sign such as "pursuing" speaks of, if any. */
function degreeMeant(tokens: Study[], at: number, last: Study | undefined): Study | undefined {
  const sign = tokens[at]?.term ?? '';
  if (sign === 'unfinished') return last;
  if (ONLY_OF[sign]) return ONLY_OF[sign].includes(last?.term ?? '') ? last : undefined;
  if (sign === 'lastYear' && tokens.some((token) => isOneOf(PASSED, token))) return undefined;
  const next = tokens.slice(at + 1).find((token) => !isSign(token) && !isOneOf(LEADS_ON, token));
  const isOwn = last !== undefined && tokens.includes(last);
  // In "MBA pursuing B.Com completed" it is the higher one.
  if (isDegree(next) || GROUPS.has(next?.term ?? '')) {
    return isOwn && rankOf(last) > rankOf(next) ? last : next;
  }
  // "B.E. pursuing German" leaves the B.E. alone, unlike "B.E. pursuing from Pune".
  const following = tokens[at + 1];
  const isAboutLast =
    !following ||
    isOneOf(FILLER, following) ||
    /^\d/.test(following.words.join('')) ||
    (isOwn && isOneOf(OF_A_DEGREE, tokens.at(-1)));
  return isAboutLast || (isSign(following) && following.term !== 'other') ? last : undefined;
}

function studiesIn(text: string): Study[] {
  const studies: Study[] = [];
  let last: Study | undefined;
  for (const { words, bracketed } of phrasesOf(text)) {
    const tokens: Study[] = lexicon.scan(words);
    // A phrase goes on about the last degree if it is in brackets, or says only "appeared".
    const goesOn = bracketed || tokens.every((token) => isSign(token) || isOneOf(FILLER, token));
    const isAfterBrackets = tokens[0] !== undefined && isSign(tokens[0]);
    let current = goesOn || isAfterBrackets ? last : undefined;
    for (const [at, token] of tokens.entries()) {
      if (current && INSTITUTES.has(current.term ?? '') && STAGES.test(token.words.join(''))) {
        current.unfinished = true;
        token.term = 'unfinished';
      } else if (token.term === 'other') {
        token.term = undefined;
        last = current = undefined;
      } else if (isSign(token)) {
        const degree = degreeMeant(tokens, at, current);
        if (degree) degree.unfinished = true;
      } else if (current && isSubject(token, current, tokens[at - 1], bracketed)) {
        token.term = GROUPS.has(token.term ?? '') || isLevel(token) ? 'other' : undefined;
      } else if (token.term !== undefined) last = current = token;
    }
    studies.push(...namesAmong(tokens, FILLER).filter((token) => !isSign(token)));
  }
  return studies;
}

const levelsUpTo = (level: EducationLevel | undefined) =>
  EDUCATION_LEVELS.slice(0, level ? EDUCATION_LEVELS.indexOf(level) + 1 : 0).map(
    (each) => LEVEL_NAMES[each],
  );

function thingOfStudy(study: Study): Thing {
  const { term, unfinished } = study;
  if (term === undefined) return thingOfAnyWord(study);
  const level = levelOf(term);
  if (!unfinished) {
    const within = [...widerDegrees(term), ...levelsUpTo(level)];
    return { key: term, within: within.filter((key) => key !== term) };
  }
  // The institutes take students straight from school.
  const needed = INSTITUTES.has(term) ? 'twelfth' : level && NEEDED_FOR[level];
  return { key: `~unfinished ${term}`, within: levelsUpTo(needed) };
}

/** The degrees in a text. One that is failed or under way earns only the level that it needed. */
export function readEducation(text: string): Thing[] {
  const studies = studiesIn(withPlainSigns(latinDigits(text)));
  // In "Civil Engineering (Diploma)" the field is the diploma's.
  const endsAtDiploma =
    studies.some(({ term }) => term === 'Diploma' || term === 'ITI') &&
    studies.every((study) => rankOf(study) <= EDUCATION_LEVELS.indexOf('diploma'));
  return studies
    .filter(({ term = '', unfinished }) => unfinished || !(endsAtDiploma && GROUPS.has(term)))
    .map(thingOfStudy);
}
