import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskAadhaarNumbers } from './aadhaar-in-text.ts';
import { passesVerhoeff } from './verhoeff.ts';

const completed = (start) =>
  Array.from({ length: 10 }, (_, digit) => `${start}${digit}`).find(passesVerhoeff);
const digits = (length) => fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));
const inScript = (zero) => (text) =>
  text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
const SEEDED = { seed: 12, numRuns: 400 };

test.for([
  ['My number: 2345 6789 0124.', 'My number: XXXX XXXX 0124.'],
  ['234567890124', 'XXXXXXXX0124'],
  ['माझा आधार २३४५-६७८९-०१२४ आहे', 'माझा आधार XXXX-XXXX-०१२४ आहे'],
  ['2345\n6789\n0124', 'XXXX\nXXXX\n0124'],
  ['2 3 4 5 6 7 8 9 0 1 2 4', 'X X X X X X X X 0 1 2 4'],
  ['234567 890124', 'XXXXXX XX0124'],
  ['Born 1995, 2345 6789 0124, 98765 43210', 'Born 1995, XXXX XXXX 0124, 98765 43210'],
  ['Paid by UPI today. 2345 6789 0124', 'Paid by UPI today. XXXX XXXX 0124'],
  [
    'Paid, UTR 234567890124. Adhar no 234567890124',
    'Paid, UTR 234567890124. Adhar no XXXXXXXX0124',
  ],
  ['AADHAAR234567890124', 'AADHAARXXXXXXXX0124'],
  ['Aadhar card no. is 2345 6789 0125', 'Aadhar card no. is XXXX XXXX 0125'],
  [`Aadhaar: ${completed('91987654321')}`, `Aadhaar: XXXXXXXX${completed('91987654321').slice(8)}`],
  [completed('912345678901234'), `XXXXXXXXXXXX${completed('912345678901234').slice(12)}`],
])('%j is kept as %j', ([typed, kept]) => {
  expect(maskAadhaarNumbers(typed)).toBe(kept);
  expect(maskAadhaarNumbers(kept)).toBe(kept);
});

test('a number is masked in any digits, with any spacing', () => {
  const number = fc.tuple(fc.integer({ min: 21, max: 89 }), digits(9));
  const script = fc.constantFrom(0x30, 0x966, 0xae6, 0x9e6, 0xbe6, 0x6f0, 0xff10, 0x1d7ec);
  const gap = fc.constantFrom('', ' ', '-', ' - ', '.', '/', ', ', '–', '_', '\n');
  fc.assert(
    fc.property(number, script, gap, (parts, zero, between) => {
      const groups = completed(parts.join('')).match(/.{4}/g);
      const written = (all) => inScript(zero)(`Hello ${all.join(between)} thanks`);
      expect(maskAadhaarNumbers(written(groups))).toBe(written(['XXXX', 'XXXX', groups[2]]));
    }),
    SEEDED,
  );
});

test('phone numbers and payment references stay, though they pass the check', () => {
  fc.assert(
    fc.property(fc.integer({ min: 6, max: 9 }), digits(8), (first, rest) => {
      const mobile = completed(`91${first}${rest}`).slice(2);
      const halves = `${mobile.slice(0, 5)} ${mobile.slice(5)}`;
      const reference = completed(`${first}36${rest}`);
      const texts = [
        ...['91', '+91', '91 ', '+91-', '0091 ', '(91) ', 'wa.me/91'].map((code) => code + mobile),
        `91 ${halves}`,
        `${halves} / 91 ${halves}`,
        `Aadhaar is linked to 91${mobile}`,
        inScript(0x966)(`91${mobile}`),
        `+${completed(`971${rest}`)}`,
        `UTR: ${reference}`,
        `Ref no. ${reference.replace(/(.{4})(?=.)/g, '$1 ')}`,
        `I paid twice, ${reference} and ${reference}`,
        `${reference} ने पैसे पाठवले`,
        `HDFC${reference}`,
      ];
      expect(texts.map((text) => maskAadhaarNumbers(text))).toEqual(texts);
      expect(maskAadhaarNumbers(reference, 'reference')).toBe(reference);
    }),
    SEEDED,
  );
});

test('the digits in an id stay, in a link, an order or the address of a photo', () => {
  const ids = ['c234567890124fa81b07d3e5', '234567890124fa81b07d3e5c', 'fa81b07d3e5c234567890124'];
  const texts = ids.flatMap((id) => [id, `See /details?id=${id}.`, `OF_${id}`, `/api/files/${id}`]);
  expect(texts.map((text) => maskAadhaarNumbers(text))).toEqual(texts);
  expect(maskAadhaarNumbers('card234567890124')).toBe('cardXXXXXXXX0124');
});

test('years, amounts, dates, PIN codes and landlines stay', () => {
  const texts = Array.from({ length: 80 }, (_, at) => [
    `2001, 2009, ${1950 + at}`,
    `${20 + at}0000-990000`,
    `4110${10 + at} / 411038`,
    `020-2567 89${10 + at} / 2567 8902`,
    `91 20 2567 89${10 + at}`,
    `25/06/${1940 + at} 10:30`,
    `98765 43210, ${10 + at} years`,
  ]).flat();
  expect(texts.map((text) => maskAadhaarNumbers(text))).toEqual(texts);
});
