import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { FIELD } from '#shared/profile/fields.ts';
import { score, wordsBesides, type Reading } from './score.ts';
import { parseSource, readSet } from './source.ts';

const source = parseSource(
  '1-en-text',
  `== biodata
Name: Asha Rao
Height: 5'4"
Education: B.E. (Civil)
Job: Site engineer, Pune
Father: Mohan Rao, farmer
Brother: Clerk in Nashik, earning 5 lakh a year
Wanted: 28 to 32 years
Phone: 90000 00001, 90000 00002
== answers
firstName: Asha
height: 163
education: B.E.
occupation: engineer|!Clerk
income: null
fatherName: Mohan Rao
fatherOccupation: farmer
city?: Pune
PPAge: 28-32
mobileNumbers: 9000000001, 9000000002
`,
);

const marksOf = (userDetails: object, rest: Partial<Reading> = {}) =>
  score(source, { userDetails, mobileNumbers: [], unsure: [], ...rest } as Reading);

test.each([
  ['firstName', 'ASHA', 'right'],
  ['firstName', 'Asha Rao', 'wrong'],
  ['education', 'BE (Civil)', 'right'],
  ['education', 'B.Ed.', 'wrong'],
  ['education', 'Education: B.E. (Civil)', 'wrong'],
  ['education', 'B.E. (Clvll)', 'wrong'],
  ['occupation', 'Site engineer, Pune', 'right'],
  ['occupation', 'engineer, farmer', 'wrong'],
  ['occupation', 'engineer, clerk', 'wrong'],
  ['occupation', 'engineer in Nashik, earning 5 lakh a year', 'wrong'],
  ['fatherName', 'Mohan Rao, farmer', 'wrong'],
  ['income', 500000, 'wrong'],
  ['rashi', 'Mesha', 'wrong'],
  ['city', 'Nashik', 'wrong'],
  ['state', 'Maharashtra', 'unjudged'],
  ['PPAge', '28 to 32', 'right'],
  ['PPAge', '28 or more', 'wrong'],
] as const)('%s read as "%s" is %s', (field, value, verdict) => {
  const marks = marksOf({ [FIELD[field].group]: { [field]: value } });
  expect(marks.find((mark) => mark.field === field)?.verdict).toBe(verdict);
});

test('an empty reading misses every stated field, and no other', () => {
  expect(marksOf({}).map(({ verdict }) => verdict)).toEqual(Array(8).fill('missing'));
});

test('one wrong digit spoils the numbers, and a doubt is noted', () => {
  const marks = marksOf(
    { basicDetails: { heightCm: 163 } },
    { mobileNumbers: ['9000000001', '9000000003'], unsure: ['basicDetails.height'] },
  );
  expect(marks.filter(({ given }) => given)).toMatchObject([
    { field: 'height', verdict: 'right', isUnsure: true },
    { field: 'mobileNumbers', verdict: 'wrong', isUnsure: false },
  ]);
});

test('every name and free text among the held-out answers stands in its biodata', () => {
  const sources = readSet(fileURLToPath(new URL('held-out', import.meta.url)));
  const absent = sources.flatMap(({ name, text, answers }) =>
    answers
      .filter(({ field }) => field !== 'mobileNumbers' && /text|name|para/i.test(FIELD[field].kind))
      .filter(({ accepted, isOptional }) => accepted.length > 0 && !isOptional)
      .filter(({ accepted }) =>
        accepted.every((each) => text.split('\n').every((line) => !wordsBesides(line, each))),
      )
      .map(({ field }) => `${name} ${field}`),
  );
  expect(sources.length).toBeGreaterThanOrEqual(60);
  expect(absent).toEqual([]);
});
