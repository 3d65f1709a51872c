import { dayInIndia } from '../calendar.ts';
import { bareLetters, plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';
import { withoutWeekday } from './weekday.ts';

const MAX_TYPED_LENGTH = 60;
const MONTHS = [
  'january जनवरी जानेवारी',
  'february febuary फरवरी फेब्रुवारी फेब्रूवारी',
  'march मार्च',
  'april अप्रैल अप्रेल एप्रिल एप्रील',
  'may मई मे',
  'june जून जुन',
  'july जुलाई जुलै',
  'august अगस्त ऑगस्ट ऑगष्ट आगस्ट अॉगस्ट आंगस्ट',
  'september सितंबर सितम्बर सप्टेंबर सप्टेम्बर',
  'october अक्टूबर अक्तूबर ऑक्टोबर ऑक्टोंबर आक्टोबर अॉक्टोबर आंक्टोबर',
  'november नवंबर नवम्बर नोव्हेंबर नोव्हेम्बर नोहेंबर',
  'december दिसंबर दिसम्बर डिसेंबर डिसेम्बर',
];
/** "Dated" before the figures, and "on" after them. */
const DATE_WORDS =
  /^(?:दिनांक|दि|तारीख|ता|date|dt|dob)(?![\p{L}\p{M}])[ .:॰-]*| ?(?:रोजी|को|ई\.?|।)$/gu;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(z|[+-]\d\d:?\d\d)?$/;
const TRAILING_TIME = /,? \d\d?(?::\d\d(?::\d\d)?(?: ?[ap]m)?|\.\d\d ?[ap]m)$/;
const PART = /\d+|[\p{L}\p{M}]+/gu;

/** 1 to 12, from a month's name or its first three letters or more; 0 for any other word. */
function monthNumber(word: string): number {
  const start = bareLetters(word);
  const isMeant = (name: string) => (start.length < 3 ? name === start : name.startsWith(start));
  return MONTHS.findIndex((names) => names.split(' ').some(isMeant)) + 1;
}

function calendarDay(year: string, month: string, day: string): Parsed<string> {
  const monthOfYear = /^\d\d?$/.test(month) ? Number(month) : monthNumber(month);
  if (!monthOfYear || !/^\d\d?$/.test(day) || !/^\d+$/.test(year)) return refuse('dateInvalid');
  if (!/^[12]\d{3}$/.test(year)) return refuse('dateNeedsFullYear');
  if (monthOfYear > 12) return refuse('dateDayFirst');

  const date = new Date(Date.UTC(Number(year), monthOfYear - 1, Number(day)));
  if (date.getUTCDate() !== Number(day)) return refuse('dateDoesNotExist');
  return accept(date.toISOString().slice(0, 10));
}

/** Plain text without the words around a date: गुरुवार दि. 18/04/1996 gives 18/04/1996. */
export const bareDate = (text: string) =>
  text.length > MAX_TYPED_LENGTH ? text : withoutWeekday(text).replace(DATE_WORDS, '');

function parseWrittenDay(text: string): Parsed<string> {
  const spaced = bareDate(text)
    .replace(TRAILING_TIME, '')
    .replace(/(\d)(?:st|nd|rd|th)\b(?: of)?/, '$1')
    // Eight digits in a row, from a number pad. No month is 19 or 20, so only one reading fits.
    .replace(/^(\d\d)(\d\d)((?:19|20)\d\d)$/, '$1 $2 $3')
    .replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1 $2 $3');
  const parts = spaced.match(PART) ?? [];
  if (parts.length !== 3 || /[^ ,./\\॰-]/.test(spaced.replace(PART, ''))) {
    return refuse('dateInvalid');
  }

  const [first = '', second = '', third = ''] = parts;
  if (/^\d{4}$/.test(first)) return calendarDay(first, second, third);
  return /^\d/.test(first) ? calendarDay(third, second, first) : calendarDay(third, first, second);
}

/** A day as YYYY-MM-DD. Figures are read day first; a timestamp gives its day in India. */
export function parseDate(typed: string): Parsed<string> {
  const text = plainText(typed);
  if (text.length > MAX_TYPED_LENGTH) return refuse('dateInvalid');

  const [, day, time, zone = '+05:30'] = TIMESTAMP.exec(text) ?? [];
  if (!day) return parseWrittenDay(text);

  // Date.parse would roll 31 February over into March.
  const written = parseWrittenDay(day);
  if (!written.ok) return written;
  const offset = zone.replace(/(\d\d)(\d\d)/, '$1:$2').toUpperCase();
  const instant = Date.parse(`${day}T${time}${offset}`);
  return Number.isNaN(instant) ? refuse('dateInvalid') : parseWrittenDay(dayInIndia(instant));
}

/** 05/06/1995, as people type a day and as documents print it. */
export const dayInFigures = (day: string) => day.split('-').reverse().join('/');
