import { expect, test } from 'vitest';
import { keyName } from './key-name.ts';

test.each([
  ['QWERTY', 'a', 'KeyA', false, 'a'],
  ['Caps Lock', 'A', 'KeyA', false, 'a'],
  ['AZERTY, whose A is elsewhere', 'a', 'KeyQ', false, 'a'],
  ['the number pad', '3', 'Numpad3', false, '3'],
  ['InScript letters', 'ो', 'KeyA', false, 'a'],
  ['InScript digits', '२', 'Digit2', false, '2'],
  ['InScript, where ? would be', 'य़', 'Slash', true, '?'],
  ['InScript, where = would be', 'ृ', 'Equal', false, '='],
  ['a phonetic input method', 'Process', 'KeyR', false, 'r'],
  ['an arrow', 'ArrowLeft', 'ArrowLeft', false, 'ArrowLeft'],
])('%s', (_layout, key, code, shiftKey, name) => {
  expect(keyName({ key, code, shiftKey })).toBe(name);
});
