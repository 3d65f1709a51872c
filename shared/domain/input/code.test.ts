import { expect, test } from 'vitest';
import { findCode } from './code.ts';

test.each([
  ['048213', '048213'],
  ['०४८ २१३', '048213'],
  ['\u200e048-213 ', '048213'],
  ['048213 is your Sobat code. Do not share it with anyone.', '048213'],
  ['Vivah 411038 चा कोड 048213 आहे. @vivah24.example #048213', '048213'],
  ['Call 90000 00011. Code: 048213.', '048213'],
  ['04821', undefined],
  ['0482135', undefined],
])('the code of six digits in %j is %j', (text, code) => {
  expect(findCode(text, 6)).toBe(code);
});
