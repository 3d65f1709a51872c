import { expect, test } from 'vitest';
import { addDays } from '#shared/domain/calendar.ts';
import { groupDays, lastDays, lengthOf } from './period.ts';

const daysFrom = (first: string, count: number) =>
  Array.from({ length: count }, (_, index) => ({ day: addDays(first, index) }));
const outline = (spans) => spans.map(({ from, to, days }) => [from, to, days.length]);

test('the last seven days end today and include it', () => {
  const period = lastDays(7, '2024-03-03');
  expect(period).toEqual({ from: '2024-02-26', to: '2024-03-03' });
  expect(lengthOf(period)).toBe(7);
});

test('weeks start on Monday and never reach outside the period', () => {
  expect(outline(groupDays(daysFrom('2025-01-04', 11), 'week'))).toEqual([
    ['2025-01-04', '2025-01-05', 2],
    ['2025-01-06', '2025-01-12', 7],
    ['2025-01-13', '2025-01-14', 2],
  ]);
});

test('months follow the calendar', () => {
  expect(outline(groupDays(daysFrom('2024-01-31', 31), 'month'))).toEqual([
    ['2024-01-31', '2024-01-31', 1],
    ['2024-02-01', '2024-02-29', 29],
    ['2024-03-01', '2024-03-01', 1],
  ]);
});
