import { expect, test } from 'vitest';
import { accept, refuse } from './input/parsed.ts';
import { parseState } from './states.ts';

test.each([
  [' maharashtra', 'Maharashtra'],
  ['Jammu & Kashmir', 'Jammu and Kashmir'],
  ['Orissa', 'Odisha'],
  ['tamilnadu', 'Tamil Nadu'],
  ['U.P.', 'Uttar Pradesh'],
  ['छत्तीसगढ', 'Chhattisgarh'],
])('%s is %s', (typed, state) => {
  expect(parseState(typed)).toEqual(accept(state));
});

test.each(['Pune', 'Pradesh', ''])('%j is not a state', (typed) => {
  expect(parseState(typed)).toEqual(refuse('notAChoice'));
});
