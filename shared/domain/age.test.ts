import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ageOn, birthDateRange } from './age.ts';
import { addDays } from './calendar.ts';

test.each([
  ['1995-06-05', '2025-06-04', 29],
  ['1995-06-05', '2025-06-05', 30],
  ['2000-02-29', '2025-02-28', 24],
  ['2000-02-29', '2025-03-01', 25],
  ['2000-02-29', '2024-02-29', 24],
])('born on %s, on %s one is %i', (dateOfBirth, day, age) => {
  expect(ageOn(dateOfBirth, day)).toBe(age);
});

test('a range of birth dates ends exactly where the ages do', () => {
  const nearLeapDay = fc.constantFrom('2024-02-28', '2024-02-29', '2025-02-28', '2025-03-01');
  const anyDay = fc.nat(4000).map((days) => addDays('2020-01-01', days));
  fc.assert(
    fc.property(fc.oneof(nearLeapDay, anyDay), fc.nat(80), fc.nat(20), (day, min, span) => {
      const max = min + span;
      const { earliest, latest } = birthDateRange({ min, max }, day);
      const edges = [addDays(earliest, -1), earliest, latest, addDays(latest, 1)];
      expect(edges.map((born) => ageOn(born, day))).toEqual([max + 1, max, min, min - 1]);
    }),
    { seed: 701, numRuns: 2000 },
  );
});

test('an open end stays open, and an absurd age is still a date', () => {
  expect(birthDateRange({}, '2025-06-05')).toStrictEqual({});
  expect(birthDateRange({ min: 30 }, '2025-06-05')).toStrictEqual({ latest: '1995-06-05' });
  expect(birthDateRange({ max: 1e11 }, '2025-06-05')).toStrictEqual({ earliest: '1025-06-06' });
});
