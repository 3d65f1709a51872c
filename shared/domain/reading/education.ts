import { EDUCATION_LEVELS, LEVEL_NAMES, type EducationLevel } from '../education-levels.ts';
import { DEGREE_ENTRIES, levelOf, widerDegrees } from './degrees.ts';
import { Lexicon, type Token } from './lexicon.ts';
import { isOneOf, JOINING, namesAmong, thingOf, type Thing } from './things.ts';
import { commaList, phrasesOf, wordSet } from './words.ts';

const YEARS = commaList(`1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, first, second, third, fourth,
  प्रथम, द्वितीय, तृतीय, पहिले, दुसरे, तिसरे, पहिल्या, दुसऱ्या, तिसऱ्या`).flatMap((ordinal) =>
  commaList('year, yr, sem, semester, वर्ष, वर्षात, वर्षाला').map((unit) => `${ordinal} ${unit}`),
);

/** Words that are no degree, but bear on one. */
const SIGNS = {
  /** The degree before or after it is not finished. */
  underWay: `pursuing, persuing, perusing, studying, doing, appearing, preparing, preparation,
    planning, admitted, enrolled, not, non, semi qualified, under, below, FY, SY, ${YEARS.join(', ')}, अध्ययनरत`,
  /** The same, unless the phrase says that it was passed. */
  lastYear: 'final, final year, last year, TY, अंतिम वर्ष, शेवटचे वर्ष, शेवटच्या वर्षात',
  /** The degree before it is not finished. */
  unfinished: `fail, failed, appear, appeared, incomplete, not completed, not complete, not passed,
    not cleared, dropout, dropped, drop, discontinued, ongoing, running, in progress, awaited,
    awaiting, expected, pending, ATKT, backlog, student, scholar, candidate, aspirant, entrance,
    to be completed, thesis, registered, reg, app, appd, previous, part 1, part 2, part I, part II,
    article, finalist, IPCC, CPT, foundation, articleship, level 1, level 2,
    level I, level II, L1, L2, नापास, अनुत्तीर्ण, फेल, अपूर्ण, अधूरी, अधूरा, सुरू, सुरु, चालू, चालु, शिकत,
    करत, जारी, कर रही, कर रहा, कर रहे, तयारी, तैयारी, अपियर, ॲपिअर, नाही, नहीं`,
  /** Courses, examinations and plain words in which a degree's letters appear or might be seen. */
  other: `MS-CIT, MS Office, MS Excel, MS Word, MS PowerPoint, MS Access, MS SQL, MS Project,
    MS Off, MS Paint, MS Outlook, MS Azure, MS Windows, MS-DOS, no backlog, backlog cleared,
    Engineering course, Medical course, Medical lab, Medical coding, Medical store,
    MS Dynamics, MS University, MS Board, एमएस-सीआयटी, एमएस-सीआईटी, एमएस ऑफिस, Tally, CCC, typing,
    MPSC, UPSC, NET, SET, GATE, NEET, TET, CTET, CAT, GRE, IELTS, SSC CGL, SSC CHSL, SSC GD,
    एमपीएससी, यूपीएससी, स्पर्धा परीक्षा, PG College, Degree College, Inter College, Medical College,
    Engineering College, CA firm, CA office, should be, must be, to be, will be, can be, may be,
    like me, as me, than me, with me`,
};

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
const GROUPS = new Set(['Engineering', 'Medicine']);
const INSTITUTES = new Set(['CA', 'CS', 'CMA']);
const STAGES = /^(?:inter|इंटर|executive|professional)/;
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
  const sign = tokens[at]?.term;
  if (sign === 'unfinished') return last;
  if (sign === 'lastYear' && tokens.some((token) => isOneOf(PASSED, token))) return undefined;
  const next = tokens.slice(at + 1).find((token) => !isSign(token) && !isOneOf(LEADS_ON, token));
  const isOwn = last !== undefined && tokens.includes(last);
  // In "MBA pursuing B.Com completed" it is the higher one.
  if (isDegree(next) || GROUPS.has(next?.term ?? '')) {
    return isOwn && rankOf(last) > rankOf(next) ? last : next;
  }
  // "B.E. pursuing German" leaves the B.E. alone, unlike "B.E. pursuing from Pune".
  const following = tokens[at + 1];
  const namesNothing =
    !following || isOneOf(FILLER, following) || /^\d/.test(following.words.join(''));
  return namesNothing || (isSign(following) && following.term !== 'other') ? last : undefined;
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
  if (term === undefined) return thingOf(study);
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
export const readEducation = (text: string): Thing[] =>
  studiesIn(
    text.replace(/[1१][0०] ?\+ ?[2२]/g, '12th').replace(/\binter[ -](c\.?a)\b/gi, '$1 inter'),
  ).map(thingOfStudy);
