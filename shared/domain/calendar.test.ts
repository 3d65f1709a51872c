import { expect, test } from 'vitest';
import { addDays, addYears, dayInIndia, startOfDay } from './calendar.ts';

test('the day turns at midnight in India', () => {
  const midnight = Date.parse('2025-12-31T18:30:00Z');
  expect(dayInIndia(midnight - 1)).toBe('2025-12-31');
  expect(dayInIndia(midnight)).toBe('2026-01-01');
  expect(startOfDay('2026-01-01')).toBe(midnight);
});

test('adds days across a leap day and a clock change elsewhere', () => {
  expect(addDays('2024-02-28', 2)).toBe('2024-03-01');
  expect(addDays('2024-03-11', -12)).toBe('2024-02-28');
});

test.each([
  ['2023-03-01T02:00', '2024-03-01T02:00'],
  ['2024-02-29T02:00', '2025-03-01T02:00'],
])('a year after %s in India is %s', (from, to) => {
  expect(addYears(Date.parse(`${from}+05:30`), 1)).toBe(Date.parse(`${to}+05:30`));
});
