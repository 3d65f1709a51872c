import { describe, expect, test } from 'vitest';
import { formatLongDate, formatTime } from '#shared/domain/format.ts';
import { formatIncome } from '#shared/domain/income.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import english from '#shared/i18n/en/choices.json' with { type: 'json' };
import englishLabels from '#shared/i18n/en/fields.json' with { type: 'json' };
import hindi from '#shared/i18n/hi/choices.json' with { type: 'json' };
import hindiLabels from '#shared/i18n/hi/fields.json' with { type: 'json' };
import marathi from '#shared/i18n/mr/choices.json' with { type: 'json' };
import marathiLabels from '#shared/i18n/mr/fields.json' with { type: 'json' };
import { choiceLabel, labelledChoices } from '#shared/profile/choice-label.ts';
import { namesWith } from '#shared/profile/fields.ts';
import { linesOfText } from './line.ts';
import { looksLikeBiodata } from './looks-like-biodata.ts';
import { read } from './test-helpers.ts';

test.for([
  ':',
  ' :- ',
  ' - ',
  ' – ',
  '\t',
  '\t:\t',
  ' ',
  '   ',
  ' = ',
  ' ➡️ ',
  '......',
  ':\n',
  '\n',
])('a label is parted from its value by %j', (separator) => {
  const pairs = ['नाव|आशा किर्वे', 'Date of Birth|5/6/1995', 'कद|5.4', "Father's name|Vijay Kirve"];
  expect(read(pairs.join('\n').replaceAll('|', separator)).values).toEqual({
    firstName: 'आशा',
    lastName: 'किर्वे',
    dateOfBirth: '1995-06-05',
    height: 163,
    fatherName: 'Vijay Kirve',
  });
});

test.for([
  ['पगार: २८,०००', 336_000, false],
  ['Salary: 6,00,000', 600_000, false],
  ['Salary: 1,50,000', 1_800_000, true],
  ['Income: 45000', 540_000, true],
  ['वार्षिक उत्पन्न: 90,000', 90_000, false],
  ['Monthly income: 1.2 lakh', 1_440_000, false],
  ['Income (in lakhs): 7.5', 750_000, false],
  ['Salary: £45,000 per year', 'GBP 45000', false],
  ['Salary: 8000 riyal per month', undefined, false],
  ['Family income: 20 lakh', undefined, false],
  ['Income: 20 lakh (family)', undefined, false],
] as const)('%s', ([text, income, isUnsure]) => {
  const { values, unsure } = read(text);
  expect([values.income, unsure.includes('income')]).toEqual([income, isUnsure]);
});

test.for([
  ['घोरपडे ऋतुजा संभाजी', 'संभाजी दिनकर घोरपडे', 'ऋतुजा', 'घोरपडे'],
  ['घोरपडे ऋतुजा संभाजी', 'घोरपडे संभाजी दिनकर', 'ऋतुजा', 'घोरपडे'],
  ['दिनकर संभाजी घोरपडे', 'संभाजी दिनकर घोरपडे', 'दिनकर', 'घोरपडे'],
  ['Mohammed Faiz Shaikh', 'Mohammed Iqbal Shaikh', 'Mohammed', 'Shaikh'],
  ['Saxena Harshit', 'Avadhesh Saxena', 'Harshit', 'Saxena'],
  ['Kirve, Asha Vijay', 'Vijay', 'Asha', 'Kirve'],
])('%s, the child of %s', ([name, father, firstName, lastName]) => {
  const { values, unsure } = read(`Name: ${name}\nFather: ${father}`);
  expect(values).toMatchObject({ firstName, lastName });
  expect(unsure).toEqual([]);
});

test.for([
  ['DOB: 05/06/1995 (Monday)', []],
  ['DOB: 05/06/1995 (Friday)', ['dateOfBirth']],
  ['DOB: 05/06/1995\nजन्मवार: रविवार\nजन्म वेळ: पहाटे ३ वा.', []],
  ['DOB: 05/06/1995\nजन्मवार: रविवार\nजन्म वेळ: दुपारी ३ वा.', ['dateOfBirth']],
  ['DOB: 05/06/1995\nAge: 31', []],
  ['DOB: 05/06/1995\nAge: 25', ['dateOfBirth']],
  ['DOB: 05/06/2007\nGender: Female', []],
  ['DOB: 05/06/2007\nGender: Male', ['dateOfBirth']],
  ['DOB: 06/25/1995', ['dateOfBirth']],
  ['Address: Wai, Dist. Satara 412803', []],
  ['Address: Wai, Dist. Satara 422013', ['pincode', 'district', 'state']],
  ['Address: Paithan, Dist. Aurangabad 431107', []],
  ['Rashi: Mesh\nNakshatra: Bharani\nGan: Manushya', []],
  ['Rashi: Mesh\nNakshatra: Revati', ['rashi', 'nakshatra']],
  ['Nakshatra: Bharani\nGan: Dev', ['gan']],
  ['Height: 5.4\nउंची: १६३ सेमी', []],
  ['Height: 5.4\nउंची: ५ फूट ७ इंच', ['height']],
  ['मुलाचा बायोडाटा\nनाव: सुश्री आशा किर्वे', ['gender']],
  ['Name: Patil Sneha Dilip', ['firstName', 'middleName', 'lastName']],
  ['Mobile: 9000010001 / 900001000', ['mobileNumbers']],
] as const)('what is unsure in %j', ([text, fields]) => {
  expect(read(text).unsure).toEqual(fields);
});

test('only a value that holds a doubtful word is unsure', () => {
  const text = 'नाव : आशा विजय किर्वे\nजन्म तारीख : ०५/०६/१९९५\nउंची : ५ फूट\nमो. ९००००१०००१';
  expect(read(text, { doubtful: ['उंची'] }).unsure).toEqual([]);
  expect(read(text, { doubtful: ['विजय', '०५/०६/१९९५', '९००००१०००१'] }).unsure).toEqual([
    'middleName',
    'dateOfBirth',
    'mobileNumbers',
  ]);
});

test('a value keeps its line as it was written, and an Aadhaar number is masked everywhere', () => {
  const reading = read('🔸 *उंची :* ५ फूट\nAbout me: My card is 2345 6789 0124\n\n२३४५ ६७८९ ०१२४');
  expect(reading.sources).toContainEqual({ path: 'basicDetails.height', line: '🔸 *उंची :* ५ फूट' });
  expect(reading.unread).toHaveLength(1);
  expect(JSON.stringify(reading)).not.toMatch(/6789|६७८९/);
});

test('a script that the reader does not know is left unread', () => {
  expect(read('નામ : કૃપા\nপাত্রী চাই').unread).toEqual(['નામ : કૃપા', 'পাত্রী চাই']);
});

test.for([
  'Good morning sir. Please send some profiles for my son, he is 28. Call me on 9000054001.',
  'What are her height, education, caste and income?',
  'उद्या ११ वाजता ऑफिसला येतो, पत्ता आणि फोन नंबर पाठवा',
  "uke % jkgqy 'kekZ\ntUe frfFk % 12-05-1995\nf'k{kk % ch-,-",
])('%j is no biodata', (text) => {
  expect(looksLikeBiodata(linesOfText(text))).toBe(false);
});

describe.for(LANGUAGES)("Sobat's own biodata in %s", (language) => {
  const labels: Record<string, string> = { en: englishLabels, hi: hindiLabels, mr: marathiLabels }[
    language
  ];
  const choices: Record<string, Record<string, string>> = { en: english, hi: hindi, mr: marathi }[
    language
  ];
  const t = (key: string) => {
    const [, list, name] = key.split(/[:.]/);
    return choices[list!]![name!]!;
  };
  const printed = (field: string, value: string) => {
    const label = labels[`${field}_biodata`] ?? labels[`${field}_short`] ?? labels[field];
    const { values, unsure } = read(`${label}\t${value}`);
    return unsure.length > 0 ? undefined : values[field];
  };

  test('every listed value reads back', () => {
    const lost = namesWith('printed').flatMap((field) =>
      labelledChoices(field)
        .filter((value) => value !== 'Married')
        .filter((value) => printed(field, choiceLabel(t, field, value)) !== value)
        .map((value) => `${field}: ${choiceLabel(t, field, value)}`),
    );
    expect(lost).toEqual([]);
  });

  test('dates, times and incomes read back', () => {
    for (let month = 1; month <= 12; month++) {
      const date = `1995-${String(month).padStart(2, '0')}-05`;
      expect(printed('dateOfBirth', formatLongDate(date, language))).toBe(date);
    }
    for (let hour = 0; hour < 24; hour++) {
      const time = `${String(hour).padStart(2, '0')}:05`;
      expect(printed('timeOfBirth', formatTime(time, language))).toBe(time);
    }
    for (const income of [
      90_000,
      750_000,
      12_000_000,
      'INR 500000-800000',
      'INR 1000000+',
      'USD 120000',
    ])
      expect(printed('income', formatIncome(income, language))).toBe(income);
  });
});
