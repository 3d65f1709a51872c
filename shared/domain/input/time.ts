import { bareLetters, plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** Each part of the day with its first and last hour. Night runs on past midnight. */
const PERIODS: [RegExp, number, number][] = [
  [/^(?:am?|एएम|पूर्वाह्न|मपू)$/, 0, 11],
  [/^(?:pm?|पीएम|अपराह्न|मउ)$/, 12, 23],
  [/^(?:morning|सकाळी?|सुबह|सवेरे|प्रातः?)$/, 1, 11],
  [/^(?:पहाटे?|भोर|तडके)$/, 0, 7],
  [/^(?:(?:after)?noon|दुपारी?|दोपहर)$/, 11, 17],
  [/^(?:evening|संध्याकाळी?|सायंकाळी?|सायं|शाम)$/, 15, 22],
  [/^(?:night|रात्री?|रात)$/, 18, 29],
  [/^(?:midnight|मध्यरात्र[ीि]?|आधीरात)$/, 23, 27],
];
const FILLERS = /o['’]? ?clock|\b(?:in the|at|ist)\b|hours|hrs?|वाजता|वा\.|बजे|को|में/g;
const TIME = /^(\D*)(\d\d?)(?:(?: ?(?:[:.]|ः) ?| )?(\d\d)(:[0-5]\d(?:\.\d{1,6})?)?)?(\D*)$/;

function hourInPeriod(hour: number, period: string): number | undefined {
  const found = PERIODS.find(([names]) => names.test(period));
  if (!found) return undefined;
  const [, first, last] = found;
  const readings = hour >= 1 && hour <= 12 ? [hour % 12, (hour % 12) + 12] : [hour];
  return readings.find((reading) => (reading - first + 24) % 24 <= last - first);
}

/** A time of day as HH:mm. "06:30" is on the 24-hour clock, but a bare "6:30" could be either. */
export function parseTime(typed: string): Parsed<string> {
  const [, before = '', hourText, minutes, seconds, after = ''] = TIME.exec(plainText(typed)) ?? [];
  const words = `${before} ${after}`.replace(FILLERS, '');
  if (!hourText || /[+-]/.test(words) || Number(hourText) > 23 || Number(minutes) > 59) {
    return refuse('timeInvalid');
  }

  const period = bareLetters(words);
  const hour = period ? hourInPeriod(Number(hourText), period) : Number(hourText);
  if (hour === undefined) return refuse('timeInvalid');

  const on24HourClock = hour === 0 || hour > 12 || seconds || (minutes && hourText.length === 2);
  if (!period && !on24HourClock) return refuse('timeNeedsPeriod');
  return accept(`${String(hour).padStart(2, '0')}:${minutes ?? '00'}`);
}
