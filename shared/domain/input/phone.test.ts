import { expect, test } from 'vitest';
import { parsePhone } from './phone.ts';

test.each([
  ['९८२२० १२३४५', '9822012345'],
  ['(020) 2445-1234', '02024451234'],
  ['+91 231 2654321', '02312654321'],
  ['2024451234', '02024451234'],
  ['2445 1234', '24451234'],
  ['+1 469 555 0142', '+14695550142'],
  ['+44 (0) 20 7946 0018', '+442079460018'],
])('%s reads as %s', (typed, value) => {
  expect(parsePhone(typed)).toEqual({ ok: true, value });
});

test.each([
  ['98220123', 'phoneInvalid'],
  ['none', 'phoneInvalid'],
  ['+44 20 79', 'phoneInvalid'],
  ['9822012345 / 9822054321', 'phoneOnlyOne'],
])('%s is refused', (typed, problem) => {
  expect(parsePhone(typed)).toEqual({ ok: false, problem });
});
