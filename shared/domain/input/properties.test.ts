import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../calendar.ts';
import {
  formatDate,
  formatIncomeShort,
  formatLongDate,
  formatRupees,
  formatTime,
} from '../format.ts';
import { formatMobile } from '../phone.ts';
import { LANGUAGES } from '../languages.ts';
import { parseState } from '../states.ts';
import { cleanParagraphs, cleanText } from './clean.ts';
import { parseCode } from './code.ts';
import { parseDate } from './date.ts';
import { parseEmail } from './email.ts';
import { feetInches, formatHeight, parseHeight } from './height.ts';
import { parseIncome } from './income.ts';
import { parseMobile } from './mobile.ts';
import { parseFullName, parseName } from './name.ts';
import { accept } from './parsed.ts';
import { parseNewPassword } from './password.ts';
import { parsePinCode } from './pin-code.ts';
import { parseProfileNumber, profileNumber } from './profile-number.ts';
import { parseRange } from './range.ts';
import { parseTime } from './time.ts';
import { parseWeight } from './weight.ts';

const SETTINGS = { seed: 701, numRuns: 2000 };

// Random letters almost never parse, so most of the text is put together from likely pieces.
const PIECES = [
  ...`0 1 5 12 63 038 411 1995 98765 ७ . , - / : ' " + @ ₹ +91 ft cm m kg lakh k cr pm am`.split(
    ' ',
  ),
  ...'रात्री june 5/6/ 1995-06-05 T23:00Z asha @example.com goa क़ e'.split(' '),
  ...' |\n|\0|\u200d|\u200e|\u0301|\ud800|\udc00'.split('|'),
  '\u0344'.repeat(20),
];
const anyText = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 4 }) },
  fc.string({ unit: 'binary' }),
);
const language = fc.constantFrom(...LANGUAGES);

// prettier-ignore
const REPEATABLE = {
  parseCode, parseDate, parseEmail, parseFullName, parseHeight, parseIncome, parseMobile, parseName,
  parseNewPassword, parsePinCode, parseState, parseTime, parseWeight,
};

describe('on any text', () => {
  test.each(Object.entries(REPEATABLE))('%s accepts its own result unchanged', (_name, parse) => {
    const results = fc
      .sample(anyText, { ...SETTINGS, numRuns: 30_000 })
      .map((text) => parse(text))
      .filter((result) => result.ok);

    expect(results.length).toBeGreaterThan(0);
    expect(results.map(({ value }) => parse(String(value)))).toEqual(results);
  });

  test.each([parseRange, parseProfileNumber])('%o gives an answer', (parse) => {
    fc.assert(
      fc.property(anyText, (text) => typeof parse(text).ok === 'boolean'),
      SETTINGS,
    );
  });

  test.each([cleanText, cleanParagraphs])('%o leaves nothing more to clean', (clean) => {
    fc.assert(
      fc.property(anyText, (text) => {
        const cleaned = clean(text);
        expect(clean(cleaned)).toBe(cleaned);
        expect(cleaned.normalize('NFC')).toBe(cleaned);
        expect(cleaned.isWellFormed()).toBe(true);
      }),
      SETTINGS,
    );
  });
});

describe('what is shown parses back', () => {
  test('every inch', () => {
    for (let inches = 36; inches < 96; inches++) {
      const [feet, rest, cm] = [Math.floor(inches / 12), inches % 12, Math.round(inches * 2.54)];
      expect(feetInches(cm)).toBe(`${feet}.${rest}`);
      expect(formatHeight(cm)).toBe(`${feet}′${rest}″`);
      expect(parseHeight(feetInches(cm))).toEqual(accept(cm));
      expect(parseHeight(formatHeight(cm))).toEqual(accept(cm));
    }
  });

  test.each(LANGUAGES)('every minute of the day in %s', (code) => {
    for (let minute = 0; minute < 24 * 60; minute++) {
      const time = new Date(minute * 60_000).toISOString().slice(11, 16);
      expect(parseTime(formatTime(time, code))).toEqual(accept(time));
    }
  });

  test('dates', () => {
    fc.assert(
      fc.property(fc.nat(50_000), language, (days, code) => {
        const day = addDays('1900-01-01', days);
        expect(parseDate(formatDate(day, code))).toEqual(accept(day));
        expect(parseDate(formatLongDate(day, code))).toEqual(accept(day));
      }),
      SETTINGS,
    );
  });

  test('incomes, the short form to within a hundredth', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1000, max: 2e9 }), language, (rupees, code) => {
        expect(parseIncome(formatRupees(rupees))).toEqual(accept(rupees));
        const short = parseIncome(formatIncomeShort(rupees, code)).value;
        expect(short).toBeLessThanOrEqual(rupees);
        expect(short).toBeGreaterThan(rupees * 0.99);
      }),
      SETTINGS,
    );
  });

  test('mobile and profile numbers', () => {
    fc.assert(
      fc.property(fc.integer({ min: 6e9, max: 1e10 - 1 }), fc.nat(1e7), (mobile, index) => {
        expect(parseMobile(formatMobile(String(mobile)))).toEqual(accept(String(mobile)));
        expect(parseProfileNumber(profileNumber(index + 1))).toEqual(accept(index + 1));
      }),
      SETTINGS,
    );
  });
});
