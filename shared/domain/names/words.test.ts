import { expect, test } from 'vitest';
import { nameWords } from './words.ts';

test.each([
  ['A.K. Naik-Nimbalkar', ['a', 'k', 'naik', 'nimbalkar']],
  ["D'Souza D’SOUZA", ['dsouza']],
  ['दर्\u200dयापूरकर राम रामा', ['दर्यापूरकर', 'राम', 'रामा']],
  ['100% a_b', ['100%', 'a_b']],
  ['a'.repeat(50), ['a'.repeat(40)]],
  [' . - ', []],
])('%j has the words %j', (text, words) => {
  expect(nameWords(text)).toEqual(words);
});
