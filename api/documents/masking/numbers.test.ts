import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findNumbers } from './numbers.ts';
import { passesVerhoeff } from '#shared/domain/verhoeff.ts';

/** Each character is one unit wide. */
const find = (line) =>
  findNumbers(
    [...line.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
      text,
      left: index,
      right: index + text.length,
    })),
  );

const complete = (start) =>
  Array.from({ length: 10 }, (_, digit) => `${start}${digit}`).filter(passesVerhoeff);
const [NUMBER] = complete('23456789012');
const [VIRTUAL_ID] = complete('912345678901234');
const spaced = (digits, by = ' ') => digits.match(/.{4}/g).join(by);
const WRONG = `3${NUMBER.slice(1)}`;

test('one check digit fits, and it catches any wrong digit or swapped pair', () => {
  expect(complete('236')).toEqual(['2363']);
  const cases = fc.tuple(fc.stringMatching(/^\d{11}$/), fc.nat(10), fc.integer({ min: 1, max: 9 }));
  fc.assert(
    fc.property(cases, ([start, at, by]) => {
      expect(complete(start)).toHaveLength(1);
      const digits = complete(start)[0].split('');
      const [one, next] = digits.slice(at);
      expect(passesVerhoeff(digits.with(at, (Number(one) + by) % 10).join(''))).toBe(false);
      expect(passesVerhoeff(digits.toSpliced(at, 2, next, one).join(''))).toBe(one === next);
    }),
    { seed: 5 },
  );
});

test.each([
  spaced(NUMBER),
  spaced(NUMBER, '-'),
  NUMBER,
  `Your Aadhaar No.: ${spaced(NUMBER)}`,
  `VID:${spaced(VIRTUAL_ID)}`,
  `VID${spaced(VIRTUAL_ID)}`,
  spaced(NUMBER).replace('0', 'O').replace('5', 'S'),
  spaced(NUMBER).replace(/\d/g, (digit) => '०१२३४५६७८९'[digit]),
])('"%s" is a number, hidden up to its last four digits', (line) => {
  const [{ kind, lastFour, right }, ...others] = find(line);
  expect([kind, right, others]).toEqual(['valid', line.length, []]);
  expect(lastFour).toBeGreaterThanOrEqual(line.slice(0, -4).replace(/[ -]$/, '').length);
  expect(lastFour).toBeLessThanOrEqual(line.length - 3.5);
});

test.each([
  spaced(WRONG),
  WRONG,
  '2345 678 0123',
  '2345 67891 0123',
  '2345 6789',
  `${spaced(NUMBER)} 7`,
  `MH12 ${spaced(NUMBER)} 7`,
])('"%s" may be a number', (line) => {
  expect(find(line)).toMatchObject([
    { kind: 'doubtful', left: line.search(/\b\d/), right: line.length },
  ]);
});

test.each(['XXXX XXXX 1234', 'xxxx-xxxx-1234', 'XXXXXXXX1234', 'Aadhaar: **** **** 1234'])(
  '"%s" is masked already',
  (line) => expect(find(line)).toMatchObject([{ kind: 'masked', digits: '1234' }]),
);

test.each([
  'DOB: 05/06/1995',
  '12-03-2015 11-03-2035',
  'Valid 2015-2035',
  'Mobile: +91 90000 00000',
  '91 90000 00000',
  '1800 300 0000',
  'Enrolment No.: 0000/12345/67890',
  'DL No: MH00 20150012345',
  'MH-00-2015-0012345',
  'Z0000000<0IND9506057F31031141065000000121<04',
  'Maharashtra - 400000',
])('"%s" is left alone', (line) => expect(find(line)).toEqual([]));
