import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CURRENCIES, formatIncome, incomeOf, incomeSpan } from '../income.ts';
import { LANGUAGES } from '../languages.ts';
import { formatMobile } from '../phone.ts';
import { COUNTRIES, countryLabel } from '../places/countries.ts';
import { parseCountry } from './country.ts';
import { parseMobile } from './mobile.ts';
import { parseOwnIncome } from './own-income.ts';
import { accept, refuse } from './parsed.ts';
import { parsePostalCode } from './postal-code.ts';
import { parseTimeZone } from './time-zone.ts';

// Each row is a result, then the ways to type it.
// prettier-ignore
const KINDS = {
  mobile: {
    parse: parseMobile,
    accepted: [
      ['+14695550142', '+1 469 555 0142', '+1 (469) 555-0142', '001 469 555 0142', '+१ ४६९ ५५५ ०१४२'],
      ['+447700900123', '0044 7700 900123', '+44 (0)7700 900123', '+0044 7700 900123'],
      ['+61491570156', '+61 0491 570 156'],
    ],
    refused: [
      ['mobileAbroadInvalid', '+1 469 555 014', '+44 7700 90012', '+999 1234 5678', '+9876543210',
        '14695550142', '447700900123'],
      ['mobileNotLandline', '+44 20 7946 0000'],
      ['mobileOnlyOne', '+1 469 555 0142 / 9876543210'],
    ],
  },
  income: {
    parse: parseOwnIncome,
    accepted: [
      [750_000, '750000', '₹ 7,50,000/-', '7.5 LPA', '७.५ लाख', 'approx. 7.5 lakh', '7.5-7.5 lakh'],
      [480_000, '40,000/- (प्रति महिना)', 'पगार: ४०,००० दरमहा'],
      [1_200_000, '12 Lakhs (Per Annum)', '12 लाख (वार्षिक)'],
      [150_000, 'दीड लाख', 'डेढ़ लाख सालाना'],
      [1_500_000, 'सवा लाख महीना', '1,25,000 p/m', 'सव्वा लाख प्रती महिना'],
      [450_000, 'साडेचार लाख', '4½ lakh p/a', 'Package 4.5 LPA', 'CTC: 4.5 L.P.A.'],
      [600_000, '५० हजार दर महा', '50k per month', 'Rs. 50000 p.m. (in hand)'],
      [0, '0'],
      ['INR 500000-800000', '5-8 lakh', '5 to 8 lakhs', '५ ते ८ लाख', 'पाच ते आठ लाख', '5 से 8 लाख', '5L – 8L',
        '500000-800000', '₹5,00,000/- to ₹8,00,000/-', 'between 5 and 8 lakh'],
      ['INR 2500000-3000000', '25-30 LPA'],
      ['INR 480000-600000', '40-50k per month', '४० ते ५० हजार दरमहा'],
      ['INR 8000000-12000000', '80 lakh - 1.2 Cr'],
      ['INR 50000-100000', '50000-1 lakh'],
      ['INR 1000000+', '10+ LPA', 'above 10 lakh', '१० लाखांपेक्षा जास्त'],
      ['INR 0-300000', 'up to 3 lakh', '0-3 lakh'],
      ['USD 120000', '$120k', '120k$', 'USD120000', '120,000 US dollars', '$10,000/month', '$0.12M',
        '१२०००० डॉलर', '120K USD p.a.'],
      ['USD 100000-120000', '$100k-$120k', '100-120k USD'],
      ['AED 216000', 'AED 18000 pm', 'Dhs. 18,000 monthly'],
      ['CAD 90000', 'C$90k', '$90,000 CAD', '90k Canadian dollars'],
      ['GBP 55000', '£55k'],
      ['KWD 10800', 'KD 900 per month'],
    ],
    refused: [
      ['incomeNeedsUnit', '7.5', '5-8', '$120', '€60.000'],
      ['rangeReversed', '8-5 lakh'],
      ['incomeOneFigure', '$120k (₹1 Cr)', '£50k / €60k'],
      ['incomeInvalid', '-5 lakh', '5 lakh 8 lakh', 'दो तीन लाख', '$50/hr', '9000 riyal', 'good', '1e6'],
      ['incomeTooHigh', '$900 million'],
    ],
  },
  country: {
    parse: parseCountry,
    accepted: [
      ['India', 'india', 'भारत', 'IN'],
      ['United States', 'USA', 'U.S.A.', 'US', 'the United States', 'अमेरिका', 'Dallas, USA', 'CA, USA', 'Georgia, USA'],
      ['Canada', 'Toronto, Canada', 'Brampton, Toronto'],
      ['United Kingdom', 'UK', 'England', 'युके'],
      ['United Arab Emirates', 'UAE', 'Dubai', 'दुबई', 'UAE (Dubai)'],
    ],
    refused: [['countryUnknown', 'MH', 'Pune', 'San Jose, CA', 'USA / Canada', 'HR', 'No', 'London, Ontario',
      'Atlanta, Georgia', 'Dublin, CA', 'Dubai / India', 'London / Dubai']],
  },
  'time zone': {
    parse: parseTimeZone,
    accepted: [['America/New_York', 'america/new york'], ['Asia/Kolkata', 'Asia/Kolkata', 'IST']],
    refused: [['timeZoneUnknown', 'BST', 'CST', 'America/Dallas', '+05:30']],
  },
};

const cases = (rows) => rows.flatMap(([result, ...ways]) => ways.map((typed) => [typed, result]));

describe.each(Object.entries(KINDS))('%s', (_kind, { parse, accepted, refused }) => {
  test.each(cases(accepted))('reads %j as %j', (typed, value) => {
    expect(parse(typed)).toStrictEqual(accept(value));
  });

  test.each(cases(refused))('refuses %j with %s', (typed, problem) => {
    expect(parse(typed)).toStrictEqual(refuse(problem));
  });
});

test.each([
  ['75201 1234', 'United States', accept('75201-1234')],
  ['sw1a1aa', 'United Kingdom', accept('SW1A 1AA')],
  ['100-0001', 'Japan', accept('100-0001')],
  ['411038', 'United States', refuse('postalCodeInvalid')],
])('the postal code %j in %s', (typed, country, result) => {
  expect(parsePostalCode(typed, country)).toEqual(result);
});

test.each(LANGUAGES)('every country is read back from its name in %s', (language) => {
  const read = COUNTRIES.map((country) => parseCountry(countryLabel(country, language)));
  expect(read).toEqual(COUNTRIES.map(accept));
});

test('a number and an income are shown as people write them', () => {
  expect(formatMobile('+14695550142')).toBe('+1 469 555 0142');
  expect(formatIncome('INR 500000-800000', 'mr')).toBe('₹5–8 लाख');
  expect(formatIncome('AED 216000', 'en')).toBe('AED 216,000');
  expect(incomeSpan('AED 216000')).toEqual({ min: 5_000_000, max: 5_000_000 });
});

test('any income is read back from how it is stored and shown', () => {
  const amount = fc.integer({ min: 1000, max: 3_000_000 });
  const incomes = fc
    .tuple(fc.constantFrom(...CURRENCIES), amount, fc.option(fc.oneof(fc.constant(0), amount)))
    .map(([currency, from, more]) =>
      incomeOf({ currency, from, to: more === null ? null : from + more }),
    );
  fc.assert(
    fc.property(incomes, (income) => {
      expect(parseOwnIncome(String(income))).toEqual(accept(income));
      expect(parseOwnIncome(formatIncome(income))).toEqual(accept(income));
    }),
    { seed: 1, numRuns: 400 },
  );
});
