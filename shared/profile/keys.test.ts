import { expect, test } from 'vitest';
import { FIELD } from './fields.ts';
import { keysAsked, keysHeld, valuesTyped } from './keys.ts';

function meets(answers, field, value, ownCastes?) {
  const details = {};
  for (const [name, answer] of Object.entries(answers)) {
    details[FIELD[name].group] = { ...details[FIELD[name].group], [name]: answer };
  }
  return keysAsked(field, value, ownCastes).some((key) => keysHeld(details, field).includes(key));
}

test.each([
  [{ caste: 'हिंदू मराठा (९६ कुळी)', subCaste: null }, 'subCaste', '96 Kuli', true],
  [{ caste: 'Hindu', subCaste: 'Deshastha' }, 'caste', 'Brahmin', true],
  [{ caste: 'Maratha', subCaste: 'Deshastha' }, 'caste', 'Brahmin', false],
  [{ caste: 'Xyz Abc', subCaste: 'Deshastha Rigvedi' }, 'subCaste', 'Deshastha Rigvedi', true],
  [{ religion: 'Hindu Mali', caste: 'NA' }, 'caste', 'Mali', true],
  [{ religion: 'Hindu', caste: null }, 'caste', 'Hindu', false],
  [{ religion: 'Sunni Muslim' }, 'sect', 'Sunni', true],
  [{ caste: 'दिगंबर जैन' }, 'sect', 'Digambar', true],
  [{ caste: 'Catholic', sect: 'Methodist' }, 'sect', 'Catholic', false],
  [{ caste: 'Maratha' }, 'sect', 'Maratha', false],
  [{ sect: 'Methodist' }, 'sect', 'Protestant', true],
  [{ education: 'M.Pharm' }, 'educationLevel', 'graduate', true],
  [{ education: 'B.E.' }, 'educationLevel', 'postgraduate', false],
  [{ education: 'B.E.' }, 'education', 'Diploma', false],
  [{ city: 'Baramati', district: 'Pune' }, 'city', 'Pune', false],
  [{ city: 'Aurangabad', state: 'Maharashtra' }, 'city', 'Sambhajinagar', true],
  [{ city: 'Aurangabad', state: 'Bihar' }, 'city', 'Sambhajinagar', false],
  [{ city: 'Aurangabad', state: 'Bihar' }, 'city', 'Aurangabad', true],
  [{ employer: 'टाटा  मोटर्स' }, 'employer', 'टाटा मोटर्स.', true],
])('%j, asked for the %s %s: %s', (answers, field, value, expected) => {
  expect(meets(answers, field, value)).toBe(expected);
});

test("an owner's caste is found by any of its names, with its sub-castes", () => {
  const own = [
    { names: ['Pachkalshi', 'SKP'] },
    { names: ['Ashtagari'], within: 'SKP' },
    { names: ['Rao Maratha'], within: 'Maratha' },
  ];
  expect(meets({ caste: 'Hindu SKP' }, 'caste', 'पाचकळशी', own)).toBe(true);
  expect(meets({ subCaste: 'अष्टागरी' }, 'caste', 'Pachkalshi', own)).toBe(true);
  expect(meets({ caste: 'Pachkalshi' }, 'subCaste', 'Ashtagari', own)).toBe(false);
  expect(meets({ caste: 'Maratha' }, 'subCaste', 'Rao Maratha', own)).toBe(false);
});

test.each([
  ['city', 'Pune, Mumbai', ['Pune', 'Mumbai']],
  ['city', 'पुणे किंवा वडगाव', ['पुणे', 'वडगाव']],
  ['city', 'Kothrud, Pune, Nashik/Aurangabad', ['Kothrud, Pune', 'Nashik', 'Aurangabad']],
  ['city', 'Kothrud & Baner', ['Kothrud', 'Baner']],
  ['district', 'Satara and Sangli', ['Satara', 'Sangli']],
  ['caste', 'Maratha, 96 Kuli, कुणबी', ['Maratha, 96 Kuli', 'कुणबी']],
  ['education', 'BE/MBA', ['BE', 'MBA']],
  ['occupation', 'Doctor, Engineer', ['Doctor', 'Engineer']],
  ['motherTongue', 'मराठी व हिंदी', ['मराठी', 'हिंदी']],
])('a filter on %s reads %s as several values', (field, text, values) => {
  expect(valuesTyped(field, text)).toEqual(values);
});

test.each([
  ['city', 'Kothrud, Pune'],
  ['city', 'Baramati, Pune'],
  ['city', 'A/P Wadgaon, Satara'],
  ['city', 'Aurangabad, Bihar'],
  ['caste', 'Hindu, Maratha'],
  ['caste', 'Brahmin, Deshastha'],
  ['education', 'B.E., Computer'],
  ['education', 'B.E. Electronics and Telecommunication'],
  ['occupation', 'Engineer, Infosys'],
])('a filter on %s reads %s as one value', (field, text) => {
  expect(valuesTyped(field, text)).toEqual([text]);
});
