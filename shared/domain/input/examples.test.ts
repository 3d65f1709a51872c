import { describe, expect, test } from 'vitest';
import { BLOOD_GROUPS, GENDERS } from '../choices.ts';
import { parseChoice } from './choice.ts';
import { parseCode } from './code.ts';
import { parseDate } from './date.ts';
import { parseEmail } from './email.ts';
import { parseHeight } from './height.ts';
import { parseIncome } from './income.ts';
import { parseMobile } from './mobile.ts';
import { parseFullName, parseName } from './name.ts';
import { accept, refuse } from './parsed.ts';
import { parsePinCode } from './pin-code.ts';
import { parseProfileNumber } from './profile-number.ts';
import { parseRange } from './range.ts';
import { parseTime } from './time.ts';
import { parseWeight } from './weight.ts';

const keptAsTyped = (...names) => names.map((name) => [name, name]);

// Each row is a result, then the ways to type it.
// prettier-ignore
const KINDS = {
  mobile: {
    parse: parseMobile,
    accepted: [
      ['9876543210', '9876543210', '+91 98765 43210', '098765-43210', '0091 9876543210',
        '९८७६५४३२१०', '(+91) 98765.43210', '919876543210', '\u202a+91\u00a098765\u201143210\u202c'],
      ['9123456780', '9123456780', '09123456780', '919123456780'],
    ],
    refused: [
      ['mobileLength', '98765432101', '12345', '+9123456780'],
      ['mobileFirstDigit', '5876543210'],
      ['mobileOnlyOne', '9876543210, 9123456780', '9876543210 / 9123456780'],
      ['notANumber', 'call me', '9.87654321e9'],
    ],
  },
  email: {
    parse: parseEmail,
    accepted: [
      ['asha.k@example.com', ' Asha.K@Example.COM ', 'mailto:asha.k@example.com'],
      ["d'souza+1@mail.example.in", "D'Souza+1@mail.example.in"],
    ],
    refused: [
      ['emailInvalid', 'asha', 'asha@example', 'asha..k@example.com', 'asha k@example.com',
        'a@example.com,b@example.com', 'a,b@example.com', 'a@example.com\r\nBcc: b@example.com',
        'Asha <a@example.com>', '"a"@example.com', 'a@-example.com', `${'a'.repeat(65)}@example.com`],
      ['tooLong', `a@${'example.'.repeat(32)}com`],
    ],
  },
  height: {
    parse: parseHeight,
    accepted: [
      [163, '5.4', `5'4"`, '5’ 4”', '5 ft 4 in', '5-4', '५ फूट ४ इंच', '163 cm', '163', '1.63 m',
        "5'4''", '5 Feet, 4 Inches', '5 ft. 4 in.', '5.4 ft', '5 4', '64 in', '163 सेमी', '5 फुट 4'],
      [178, '5.10'], [155, '5.1'], [152, '5', '5 ft', '5.0'], [164, `5'4½"`],
    ],
    refused: [
      ['heightInches', '5.12', `5'45"`],
      ['heightInvalid', '54', '5.4 cm', '5-6 ft', '5.4.5', '-163', 'tall'],
      ['heightRange', '511', '9 ft', '2', '16 cm'],
    ],
  },
  weight: {
    parse: parseWeight,
    accepted: [[62, '62', '62 kg', '६२ किलो', '62Kgs.', '62.4', '137 lbs', '62 कि.ग्रॅ.']],
    refused: [['weightInvalid', '60-65', '62 cm', '-62'], ['weightRange', '6', '620']],
  },
  income: {
    parse: parseIncome,
    accepted: [
      [750_000, '750000', '7,50,000', '₹ 7,50,000/-', '7.5 LPA', '7.5L', '7.5 lakh', '7.5 Lacs',
        '७.५ लाख', '750,000', 'Rs. 7,50,000.00', '7 lakh 50 thousand', '7.5 lakhs per annum',
        '7.5 L.P.A.', 'वार्षिक रु. ७,५०,०००'],
      [12_000_000, '1.2 Cr', '१.२ कोटी', '1.2 करोड़'],
      [600_000, '50k per month', '50000 pm', '50k/m', 'दरमहा ५० हजार', '50 हज़ार प्रति माह'],
      [0, '0'], [2_000_000_000, '200 crore'],
    ],
    refused: [
      ['incomeNeedsUnit', '7.5', '12', '50 per month'],
      ['incomeOneFigure', '5-8 lakh', '5 to 8 lakh', '५ ते ८ लाख', '12 LPA per month'],
      ['incomeInRupees', '7,5 lakh', '7 lakh 50', '5 lakh 8 lakh', '5 100 lakh', '-5 lakh', '$50000', '1e6'],
      ['incomeTooHigh', '2000000001', '750000 lakh'],
    ],
  },
  date: {
    parse: parseDate,
    accepted: [
      ['1995-06-05', '1995-06-05', '05/06/1995', '5-6-1995', '5.6.1995', '5 June 1995', '५ जून १९९५',
        '5th of June, 1995', 'June 5, 1995', '05-JUN-1995', '05061995', '19950605', '05/06/1995 00:00',
        '1995-06-05T00:00:00.000Z', '1995-06-04T18:30:00Z', '1995-06-04T23:00:00-0800', '1995-06-05 23:59:59'],
      ['1996-02-29', '29/02/1996', '29 फ़रवरी 1996', '29 फेब्रु 1996', 'फेब्रुवारी 29, 1996'],
    ],
    refused: [
      ['dateDoesNotExist', '31/02/1995', '29/02/1995', '00/06/1995', '1995-02-31T00:00:00Z'],
      ['dateDayFirst', '06/25/1995'],
      ['dateNeedsFullYear', '05/06/95', '0095-06-05'],
      ['dateInvalid', '1995', 'June 1995', '5 Ju 1995', '1995-06-05T25:00:00Z'],
    ],
  },
  time: {
    parse: parseTime,
    accepted: [
      ['18:30', '18:30', '6:30 pm', '6.30 PM', 'संध्याकाळी ६:३०', 'शाम 6:30 बजे', '6:30 p.m.', '1830', '18:30:59'],
      ['00:05', '12:05 am', 'रात्री १२:०५', '0:05'],
      ['12:05', '12:05 pm', 'दुपारी 12:05'],
      ['02:00', 'रात को 2 बजे', '2 am', '02:00', '2:00:00'],
    ],
    refused: [
      ['timeNeedsPeriod', '6:30', '6', '12'],
      ['timeInvalid', '24:00', '18:60', '6:3 pm', '6:30 sometime'],
      ['timeNotInPeriod', '18:30 am', 'सकाळी 12:30'],
    ],
  },
  name: {
    parse: parseName,
    accepted: [
      ...keptAsTyped('नवीन', 'सूर्यवंशी', 'A. K.', "D'Souza", 'Naik-Nimbalkar', 'दर्\u200dयापूरकर',
        'राम', 'रामा', 'Om', 'K', 'र', 'Chandrashekharan', 'a'.repeat(40)),
      ['Asha Rani', '\u200e Asha \u00a0Rani\n'],
    ],
    refused: [['tooShort', '.', ' 7 '], ['tooLong', 'a'.repeat(41)], ['nameNeedsLetters', '..', '12']],
  },
  'full name': {
    parse: parseFullName,
    accepted: keptAsTyped('a'.repeat(80)),
    refused: [['tooLong', 'a'.repeat(81)]],
  },
  'PIN code': {
    parse: parsePinCode,
    accepted: [['411038', '411038', '411 038', '४११०३८']],
    refused: [['pinCodeInvalid', '41103', '4110388', '011038']],
  },
  choice: {
    parse: (typed) => parseChoice([...GENDERS, ...BLOOD_GROUPS], typed),
    accepted: [['Male', 'male', ' MALE '], ['other', 'Other'], ['B+', 'b+', 'B +'], ['O-', 'o−']],
    refused: [['notAChoice', 'B', 'mal', '']],
  },
  range: {
    parse: parseRange,
    accepted: [
      [{ min: 23, max: 27 }, '23-27', '23 – 27', '23 to 27', '२३ ते २७'],
      [{ min: 500_000 }, '500000-', '5,00,000+'],
      [{ max: 30 }, '-30'], [{ min: 0, max: 0 }, '0-0', '0'],
    ],
    refused: [['rangeReversed', '27-23'], ['rangeInvalid', '-', '1-2-3', '23,27', 'young']],
  },
  code: {
    parse: parseCode,
    accepted: [['0123', '0123', ' ०१२३ ', '01 23'], ['123', '123']],
    refused: [['digitsOnly', '12a4', '-123', ''], ['tooLong', '123456789']],
  },
  'profile number': {
    parse: parseProfileNumber,
    accepted: [[234, 'SB100234', 'sb 100234', '100234', 'SB-१००२३४']],
    refused: [['profileNumberInvalid', 'SB100000', '234', '9876543210', 'Asha']],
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
