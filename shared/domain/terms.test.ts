import { expect, test } from 'vitest';
import { SYNONYMS } from './synonyms.ts';
import { termKey } from './terms.ts';

test.each([
  ['caste', 'maratha', ['maratha', ' Maratha ', 'मराठा']],
  ['caste', '96kuli', ['96 Kuli', '९६-kuli']],
  ['education', 'be', ['B.E.', 'BE', 'b e', 'बी.ई.']],
  ['city', 'pune', ['Pune', 'पुणे', 'Poona']],
  ['city', 'mumbai', ['Mumbai', 'मुंबई', 'Bombay']],
  ['city', 'वाई', ['वाई']],
  ['city', '?', ['?']],
])('the %s key %s stands for %j', (kind, key, texts) => {
  expect(texts.map((text) => termKey(kind, text))).toEqual(texts.map(() => key));
});

test.each(Object.entries(SYNONYMS))('no name of a %s stands for two things', (kind, lines) => {
  const keys = lines.map((line) => [
    ...new Set(line.split(', ').map((name) => termKey(kind, name))),
  ]);
  expect(new Set(keys.flat()).size).toBe(lines.length);
  expect(keys.filter((each) => each.length > 1)).toEqual([]);
});
