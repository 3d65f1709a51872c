import fc from 'fast-check';
import { details as detailsSchema } from '#shared/contracts/records/details.ts';
import { ageOn } from '#shared/domain/age.ts';
import { EDUCATION_LEVELS } from '#shared/domain/education-levels.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { childrenOf } from '#shared/profile/children.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { FIELD, valueIn, type DetailField } from '#shared/profile/fields.ts';
import { keysAsked, keysHeld, type KeyedField } from '#shared/profile/keys.ts';
import { VALUE_FIELDS, valuesOf } from '#shared/profile/search.ts';
import { sampleDetails } from './sample-details.ts';

// What the filters on a profile mean, said plainly, for the property tests of search and of lists.

const TODAY = '2027-03-10';

const VALUES: Partial<Record<DetailField, string[]>> = {
  caste: ['Maratha', 'हिंदू मराठा (९६ कुळी)', 'Mali'],
  subCaste: ['96 Kuli', 'Phul Mali'],
  education: ['B.E.', 'B.E. Computer', 'MBA', '12th'],
  marriageStatus: ['Single', 'Divorced', 'Widowed'],
  city: ['Pune', 'Kothrud, Pune', 'नाशिक'],
  country: ['India', 'India', 'Singapore'],
  state: ['Maharashtra', 'Goa'],
};

/** A new filter in the table gets values here by itself. */
function valueOf(name: DetailField) {
  const choices = VALUES[name] ?? FIELD[name].choices?.slice(0, 3) ?? ['Satara', 'Wai'];
  return fc.constantFrom(...choices);
}

const age = fc.integer({ min: 22, max: 28 });
const height = fc.integer({ min: 158, max: 164 });
const rupees = fc.constantFrom(0, 500_000, 800_000, 1_300_000);

/** Birthdays are today, or tomorrow. */
const anyAnswers = fc.record({
  ...Object.fromEntries(
    VALUE_FIELDS.map((name) => [
      name,
      FIELD[name].required ? valueOf(name) : fc.option(valueOf(name), { freq: 4 }),
    ]),
  ),
  dateOfBirth: fc.oneof(
    age.map((years) => `${2027 - years}-03-10`),
    age.map((years) => `${2026 - years}-03-11`),
  ),
  height,
  income: fc.oneof(rupees, fc.constantFrom(null, 'INR 500000-800000', 'USD 120000')),
  firstName: fc.constantFrom('Pooja', 'Puja', 'पूजा', 'Pallavi Prabha'),
  middleName: fc.constantFrom(null, 'Anil'),
  lastName: fc.constantFrom('Patil', 'पाटील', 'Patilkar', 'Gokhale'),
});

const rangeOf = (figure: fc.Arbitrary<number>) =>
  fc.tuple(figure, figure).map((ends) => ends.toSorted((a, b) => a - b).join('-'));
const oneOrMore = (value: fc.Arbitrary<string>) =>
  fc.oneof(value, fc.array(value, { minLength: 1, maxLength: 3 }));

/** For the fields of `addSampleFields`. */
const anyOwnAnswers = fc.record(
  { own1: fc.constantFrom('choice1', 'choice2'), own2: fc.constantFrom('chess', 'trekking') },
  { requiredKeys: [] },
);

/** Whole details, with `more` answers on top of those that the filters read. */
export const anyDetails = (more: fc.Arbitrary<object>) =>
  fc.tuple(anyAnswers, more, anyOwnAnswers).map(([answers, others, ownFields]) => ({
    ...detailsSchema.validateSync(sampleDetails({ ...answers, ...others })),
    ownFields: { ...ownFields },
  }));

export const PROFILE_FILTERS = {
  ownFields: anyOwnAnswers,
  age: rangeOf(age),
  height: rangeOf(height),
  income: rangeOf(rupees),
  ...Object.fromEntries(VALUE_FIELDS.map((name) => [name, oneOrMore(valueOf(name))])),
  educationLevel: oneOrMore(fc.constantFrom(...EDUCATION_LEVELS)),
};

export const anyTypedName = fc
  .subarray(['pooja', 'पूजा', 'p', 'pa', 'patil', 'पाटील', 'gokhale'], {
    minLength: 1,
    maxLength: 2,
  })
  .map((words) => words.join(' '));

function answerTo(details: PartialDetails, name: DetailField) {
  if (FIELD[name].horoscope && details.basicDetails?.gunaMilan === 'no') return null;
  if (name === 'children') return childrenOf(details.personalDetails);
  const country = details.addressDetails?.country ?? 'India';
  if (name === 'country') return country;
  return name === 'state' && country !== 'India' ? null : valueIn(details, name);
}

function figuresOf({ personalDetails, basicDetails }: PartialDetails, name: string) {
  const { income, height: cm = NaN } = basicDetails ?? {};
  if (name === 'income') return income == null ? { min: NaN, max: NaN } : incomeSpan(income);
  const born = personalDetails?.dateOfBirth;
  const figure = name === 'height' ? cm : born ? ageOn(born, TODAY) : NaN;
  return { min: figure, max: figure };
}

export function meetsFilter(details: PartialDetails, name: string, wanted: string | string[]) {
  if (name === 'ownFields') {
    const answers: Record<string, unknown> = details.ownFields ?? {};
    return Object.entries(wanted).every(([key, answer]) => answers[key] === answer);
  }
  if (['age', 'height', 'income'].includes(name)) {
    const [least = 0, most = 0] = String(wanted).split('-').map(Number);
    const { min, max } = figuresOf(details, name);
    return max >= least && min <= most;
  }
  const field = name as KeyedField;
  if (field !== 'educationLevel' && FIELD[field].kind !== 'text') {
    return valuesOf(wanted).some((value) => value === answerTo(details, field));
  }
  const held = keysHeld(details, field);
  return valuesOf(wanted).some((value) =>
    keysAsked(field, value).some((key) => held.includes(key)),
  );
}
