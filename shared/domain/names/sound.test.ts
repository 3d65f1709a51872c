import fc from 'fast-check';
import { expect, test } from 'vitest';
import { soundKeys } from './sound.ts';
import { nameWords } from './words.ts';

const keysOf = (name) => nameWords(name).flatMap(soundKeys);
const sharedKeys = (a, b) => keysOf(a).filter((key) => keysOf(b).includes(key));
const pairs = (text) => text.split(/\s+/).map((pair) => pair.split('/'));

test.each(
  pairs(`Patil/पाटील Deshpande/देशपांडे Pooja/Puja Laxmi/Lakshmi Laxmi/लक्ष्मी Narendra/नरेंद्र
    Dnyaneshwar/ज्ञानेश्वर Rutuja/ऋतुजा Gaikwad/गायकवाड Singh/सिंह Arora/अरोड़ा Farhan/फ़रहान
    Shaikh/शेख D'Souza/डिसूझा Karthik/कार्तिक José/Jose`),
)('%s finds %s', (a, b) => {
  expect(sharedKeys(a, b)).not.toEqual([]);
});

test.each(pairs('Ram/Reema राम/रामा Patil/Patel Karan/Kiran Kamal/Komal Pat%/Pat %/_ லதா/கீதா'))(
  '%s does not find %s',
  (a, b) => {
    expect(sharedKeys(a, b)).toEqual([]);
  },
);

test('keys stay as they are, because they are stored', () => {
  expect(keysOf('Patil देशपांडे Verma')).toEqual(['ptil', 'despnde', 'verma', 'vrm', 'verm']);
});

test('any word has one to three short ASCII keys', () => {
  const devanagari = fc
    .integer({ min: 0x900, max: 0x97f })
    .map((code) => String.fromCharCode(code));
  const word = fc.oneof(
    fc.stringMatching(/^[a-z]{1,40}$/),
    fc.string({ unit: devanagari }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(word, (text) => {
      expect(soundKeys(text).join(' ')).toMatch(/^[a-z\d]{1,24}(?: [a-z\d]{1,24}){0,2}$/);
    }),
    { seed: 701, numRuns: 5000 },
  );
});
