import { ageOn } from '#shared/domain/age.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import { parseTime } from '#shared/domain/input/time.ts';
import type { Statement } from '../entry.ts';
import { isPictured, type Findings } from '../findings.ts';
import { anyOf, LETTER, partsOf } from '../text.ts';
import { knownPlace } from './places.ts';
import { longestRun, withDigitsMended } from './runs.ts';

const GAP = '[ ,./\\\\-]{1,3}';
const DAY = '\\d\\d?(?: ?(?:st|nd|rd|th))?';
const MONTH = `${LETTER}{2,12}`;
const DATES = new RegExp(
  `(?<![\\d:])(?=((?:${DAY}(?: of)?(?:${GAP}\\d\\d?${GAP}|(?:${GAP})?${MONTH}(?:${GAP})?)|${MONTH}${GAP}${DAY}${GAP})(?:\\d{4}|['’]?\\d\\d)|\\d{4}[/.-]\\d\\d?[/.-]\\d\\d?|\\d{8})(?![\\d:]))`,
  'gi',
);
/** No one outside these ages is the subject of a biodata, so such a date is another one. */
const [YOUNGEST, OLDEST] = [12, 100];

const monthFirst = (written: string) => written.replace(/^(\d\d?)(\W+)(\d\d?)(?=\W)/, '$3$2$1');

/** Only one century makes a candidate of someone born in '97. */
function withFullYear(written: string, today: string): string {
  return written.replace(/(?<!\d)['’]?(\d\d)$/, (_, year: string) =>
    year > today.slice(2, 4) ? `19${year}` : `20${year}`,
  );
}

/** The first date in a text on which a candidate can have been born. */
function birthDateIn(text: string, today: string) {
  const written = [...text.matchAll(DATES)].map(([, date = '']) => date);
  for (const isGuess of [false, true]) {
    for (const read of written) {
      const plain = read.replace(/(\d) (?=st|nd|rd|th)/i, '$1');
      const full = /\d{4}/.test(plain) ? plain : withFullYear(plain, today);
      const date = parseDate(isGuess ? monthFirst(full) : full);
      const age = date.ok ? ageOn(date.value, today) : 0;
      if (date.ok && age >= YOUNGEST && age <= OLDEST) return { value: date.value, read, isGuess };
    }
  }
  return undefined;
}

const AGE = /\(? ?(?:age|वय|उम्र|आयु)[ :-]*\d\d\D{0,7}\)?|\(\d\d ?(?:y|वर्ष|साल)[^)]{0,6}\)/i;
const DAY_PART =
  anyOf(`[ap]\\.? ?m, morning, noon, afternoon, evening, night, पहाटे, सकाळी, दुपारी, संध्याकाळी,
  सायंकाळी, रात्री, प्रातः, सुबह, दोपहर, शाम, रात`);

/** Gives the time, and returns what else the text says. */
function readClock(text: string, from: Statement, found: Findings): string {
  // "9.30" has one figure too few for the 24-hour clock, but "10.30" is just as open.
  const spaced = text.replace(/(\d)[-;,](\d\d)(?!\d)/, '$1:$2').replace(/(\d)([ap]\.?m)/i, '$1 $2');
  const time = longestRun(spaced, parseTime);
  if (time) {
    const isOpen = !/[\u0900-\u0963a-z]/i.test(time.read) && /^\W*1[0-2]\D/.test(time.read);
    const unsure = isOpen || /\d/.test(time.rest) || DAY_PART.test(time.rest);
    found.give('timeOfBirth', time.value, from, { read: time.read, unsure });
    return time.rest;
  }
  const [bare] = /(?<![\d.:/-])\d[:.][0-5]\d(?![\d.:/-])/.exec(spaced) ?? [];
  if (bare) found.give('timeOfBirth', `0${bare}`, from, { unsure: true });
  return bare ? spaced.replace(bare, '') : text;
}

function readPlaceBeside(rest: string, from: Statement, found: Findings): void {
  const parts = partsOf(rest.replace(anyOf('at, in, on, येथे, में, रोजी, को', 'gi'), ','));
  const isAsked = from.label?.also?.some((topic) => topic === 'place' || topic === 'bornPlace');
  const place = parts.find(knownPlace) ?? (isAsked ? parts.at(-1) : undefined);
  if (place && !/\d/.test(place)) found.give('bornPlace', place, from, { inPassing: true });
}

/** The date, and the time and place that may share its line. */
export function readBirth(from: Statement, found: Findings, today: string): void {
  const text = isPictured(from) ? withDigitsMended(from.value) : from.value;
  const date = birthDateIn(text.replaceAll('\n', ' '), today);
  if (date) {
    // A picture may have lost half of the year.
    const isShort = isPictured(from) && !/\d{4}/.test(date.read);
    const unsure = date.isGuess || isShort || text !== from.value;
    found.give('dateOfBirth', date.value, from, { read: date.read, unsure });
  } else if (/\d{4}/.test(text)) return;
  const rest = text
    .replaceAll('\n', ' ')
    .replace(date?.read ?? '', ', ')
    .replace(AGE, ', ');
  // A sentence has other figures, so its time is found by its wording.
  readPlaceBeside(from.inPassing ? rest : readClock(rest, from, found), from, found);
}

export function readBirthTime(from: Statement, found: Findings, today: string): void {
  if (/\d{4}/.test(from.value) && birthDateIn(from.value, today))
    return readBirth(from, found, today);
  const text = isPictured(from) ? withDigitsMended(from.value) : from.value;
  const mended = { ...from, unsure: from.unsure || text !== from.value };
  readPlaceBeside(readClock(text, mended, found), from, found);
}
