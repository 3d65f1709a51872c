import { expect, test } from 'vitest';
import {
  formatDayOf,
  formatIncomeShort,
  formatInstant,
  formatLongDate,
  formatRupees,
  formatTime,
} from './format.ts';
import { formatMobile } from './phone.ts';

test.each([
  [0, '₹0'],
  [701, '₹701'],
  [1402, '₹1,402'],
  [750_000, '₹7,50,000'],
  [120_000_000, '₹12,00,00,000'],
  [594.1, '₹594.10'],
  [-701, '-₹701'],
])('%d rupees show as %s', (rupees, shown) => {
  expect(formatRupees(rupees)).toBe(shown);
});

test('short incomes', () => {
  expect(formatIncomeShort(96_000, 'en')).toBe('₹96,000');
  expect(formatIncomeShort(750_000, 'hi')).toBe('₹7.5 लाख');
  expect(formatIncomeShort(9_999_999, 'en')).toBe('₹99.99 lakh');
  expect(formatIncomeShort(12_000_000, 'mr')).toBe('₹1.2 कोटी');
});

test('a date keeps its day and Latin digits, in any zone and language', () => {
  expect(formatLongDate('1995-06-01', 'en')).toBe('Thursday, 01 Jun 1995');
  expect(formatLongDate('1995-06-01', 'mr')).toBe('गुरुवार, 01 जून 1995');
});

test('times are on the 12-hour clock', () => {
  expect(formatTime('00:05', 'en')).toBe('12:05 am');
  expect(formatTime('18:30', 'en')).toBe('06:30 pm');
  expect(formatTime('18:30', 'hi')).toBe('शाम 6:30');
  expect(formatTime('04:00', 'mr')).toBe('पहाटे 4:00');
});

test('an instant shows in Indian time', () => {
  expect(formatDayOf('2025-12-31T18:29:00.000Z', 'en')).toBe('31 Dec 2025');
  expect(formatInstant('2025-12-31T18:35:00.000Z', 'en')).toBe('01 Jan 2026, 12:05 am');
});

test('a mobile number shows in two halves', () => {
  expect(formatMobile('9876543210')).toBe('98765 43210');
});
