import { expect, it } from 'vitest';
import { endsOf, rangeKindOf, rangeOf } from './ranges.ts';

it.each([
  ['age', '२३', '27', '23-27'],
  ['age', '30', '', '30-'],
  ['age', ' ', '', ''],
  ['income', '', '7.5 lakh', '-750000'],
  ['income', '0', '50k per month', '0-600000'],
  ['height', '5.5', '5 ft 5 in', '164-166'],
])('reads %s from %j to %j as %j', (filter, from, to, value) => {
  expect(rangeOf(filter, { from, to })).toEqual({ ok: true, value });
});

it.each([
  ['age', '30', '25', 'rangeReversed'],
  ['age', 'young', '', 'notANumber'],
  ['income', '5', '8 lakh', 'incomeNeedsUnit'],
])('refuses %s from %j to %j', (filter, from, to, problem) => {
  expect(rangeOf(filter, { from, to })).toEqual({ ok: false, problem });
});

it.each([
  ...rangeKindOf('age').presets.map((range) => ['age', range]),
  ...rangeKindOf('income').presets.map((range) => ['income', range]),
  ['height', '164-166'],
])('shows %s %s so that applying it again changes nothing', (filter, value) => {
  expect(rangeOf(filter, endsOf(filter, value))).toEqual({ ok: true, value });
});
