import { expect, it } from 'vitest';
import { MOST_FILTER_VALUES } from '#shared/profile/search.ts';
import { withTyped } from './typed-value.ts';

const castes = { options: [{ value: 'Maratha', label: 'मराठा' }], closed: false };
const countries = {
  options: ['India', 'Indonesia', 'United States'].map((value) => ({ value, label: value })),
  closed: true,
  kind: 'country',
};

it.each([
  [' मराठा ', castes, ['Kunbi', 'Maratha']],
  ['Kunbi', castes, ['Kunbi']],
  ['  ', castes, ['Kunbi']],
  ['Mara', castes, ['Kunbi', 'Mara']],
  ['Maratha, 96 Kuli', castes, ['Kunbi', 'Maratha, 96 Kuli']],
  ['USA', countries, ['Kunbi', 'United States']],
  ['indon', countries, ['Kunbi', 'Indonesia']],
])('adds %j to what is chosen', (text, list, value) => {
  expect(withTyped(['Kunbi'], text, list)).toEqual({ ok: true, value });
});

it.each(['Narnia', 'nd'])('does not guess which of a closed list %j is', (text) => {
  expect(withTyped([], text, countries)).toEqual({ ok: false, problem: 'notAChoice' });
});

it('refuses one value more than the server takes', () => {
  const values = Array.from({ length: MOST_FILTER_VALUES }, (_, index) => `caste ${index}`);
  expect(withTyped(values.slice(1), 'Maratha', castes).ok).toBe(true);
  expect(withTyped(values, 'Maratha', castes)).toEqual({ ok: false, problem: 'tooMany' });
});
