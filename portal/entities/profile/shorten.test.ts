import { expect, it } from 'vitest';
import { shorten } from './shorten.ts';

it.each([
  ['Teacher', 7, 'Teacher'],
  ['Senior teacher', 7, 'Senior…'],
  ['शेतीकाम', 2, 'शेती…'],
  ['', 30, ''],
])('shortens %j to %i letters', (text, most, shortened) => {
  expect(shorten(text, most)).toBe(shortened);
});
