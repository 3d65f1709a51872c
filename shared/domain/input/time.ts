import { bareLetters, plainText } from './clean.ts';
import { withFigures, withQuarters } from './number-words.ts';
import { accept, refuse, type Parsed } from './parsed.ts';
import { withoutWeekday } from './weekday.ts';

const MAX_TYPED_LENGTH = 80;

/** Each part of the day with its first and last hour. Night runs on past midnight. */
const PERIODS: [RegExp, number, number][] = [
  [/^(?:am?|एएम|पूर्वाह्न|पूर्वान्ह|मपू)$/, 0, 11],
  [/^(?:pm?|पीएम|अपराह्न|अपरान्ह|मउ)$/, 12, 23],
  [/^(?:morning|mrng|sakali|subah|स|सकाळ[ीि]?|सुबह|स[वब]ेरे|प्रा|प्रातः?(?:काल|काळी)?)$/, 1, 11],
  [/^(?:earlymorning|dawn|pahate|प|पहाटे?|भोर|तडके)$/, 0, 7],
  [/^(?:(?:after)?noon|dupari|dopahar|दु|द[ुू]पार[ीि]?|दोपहर|दोप|मध्याह्न|मध्यान्ह)$/, 11, 17],
  [/^(?:दिन|दिवसा)$/, 7, 17],
  [
    /^(?:evening|evng|sh?aa?m|sa(?:ndhya|yan)kali|सं|सा|(?:संध्या|सायं?|सांय)(?:काळ[ीि]?|काल)?|शाम)$/,
    15,
    22,
  ],
  [/^(?:night|raa?t(?:ri)?|रा|रात्र[ीिौ]?|रात)$/, 18, 29],
  [/^(?:midnight|(?:मध्य|उत्तर|उ|अर्ध)रात्र[ीि]?|(?:आधी|देर)रात)$/, 23, 29],
];

const WORD_START = '(^|[^\\p{L}\\p{M}])';
const whole = (words: string) => `(?:${words})(?![\\p{L}\\p{M}])`;
const HOUR_WORD = whole(
  "o['’]? ?clock|hours|hrs?|baje|bajkar|[vw]aj(?:ta|un)|वा|वाज(?:ता|ून|ुन|े)|बजे|बज ?कर|बजके",
);
const MINUTE_WORD = whole('min(?:ute)?s?|म[िी]|म[िी]न[िी]?ट[\\p{L}\\p{M}]*');
/** These name an hour of the 12-hour clock, as "hrs" does not. */
const O_CLOCK = new RegExp(`${WORD_START}(?!hours|hrs?)${HOUR_WORD}`, 'u');
const FILLERS = new RegExp(
  `${WORD_START}(?:${HOUR_WORD}|${whole('in the|at|ist|ठीक|के|को|में|पर|ला')})`,
  'gu',
);
const AFTER_MINUTES = new RegExp(`(\\d\\D+\\d\\d[ .]*)${MINUTE_WORD}`, 'u');
/** ८ वाजून १० मि. One figure is taken for minutes only when the word follows it. */
const SPOKEN = new RegExp(`(\\d)[ .]*${HOUR_WORD}[ .,:]*(\\d\\d|\\d(?=[ .]*${MINUTE_WORD}))`, 'u');
const TIME = /^(\D*)(\d\d?)(?:(?: ?(?:[:.]|ः) ?| )?(\d\d)( ?[:.] ?[0-5]\d(?:\.\d{1,6})?)?)?(\D*)$/;

/** साडेसहा is 6:30, and पावणे एक is 12:45. */
function inFigures(text: string): string {
  const counted = withFigures(text).replace(/(^|\D)0¾/, (_, before: string) => `${before}12¾`);
  return withQuarters(counted, (quarters) => `:${quarters * 15}`)
    .replace(SPOKEN, (_, hour: string, minutes: string) => `${hour}:${minutes.padStart(2, '0')}`)
    .replace(AFTER_MINUTES, '$1');
}

const periodNamed = (words: string) => PERIODS.find(([names]) => names.test(bareLetters(words)));

/** "a. m." is one part of the day, and "AM (सकाळी)" two. `undefined` stands for any other word. */
function periodsIn(text: string) {
  const words = text.replace(FILLERS, '$1 ');
  const one = periodNamed(words);
  return one ? [one] : words.split(/[ ()]/).filter(bareLetters).map(periodNamed);
}

/** A time of day as HH:mm. "06:30" is on the 24-hour clock, but a bare "6:30" could be either. */
export function parseTime(typed: string): Parsed<string> {
  const plain = plainText(typed);
  if (plain.length > MAX_TYPED_LENGTH) return refuse('timeInvalid');
  const text = withoutWeekday(plain);
  const figures = inFigures(text);
  const [, before = '', hourText, minutes, seconds, after = ''] = TIME.exec(figures) ?? [];
  const named = [before, after].flatMap(periodsIn);
  const periods = named.filter((period) => period !== undefined);
  const written = Number(hourText);
  const signed = /^-|\+/.test(before) || /[+-]/.test(after);
  if (!hourText || signed || written > 23 || Number(minutes) > 59 || named.includes(undefined)) {
    return refuse('timeInvalid');
  }

  const hasClockFigures = seconds?.includes(':') || (minutes && hourText.length === 2);
  const inClockForm = hasClockFigures && figures === text && !O_CLOCK.test(text);
  const on24HourClock = written === 0 || written > 12;
  if (periods.length === 0 && !on24HourClock && !inClockForm) return refuse('timeNeedsPeriod');
  const readings = on24HourClock ? [written] : [written, (written + 12) % 24];
  const hour = readings.find((reading) =>
    periods.every(([, first, last]) => (reading - first + 24) % 24 <= last - first),
  );
  if (hour === undefined) return refuse('timeNotInPeriod');
  return accept(`${String(hour).padStart(2, '0')}:${minutes ?? '00'}`);
}
