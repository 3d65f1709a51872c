import { expect, test } from 'vitest';
import { parseFee } from './fee.ts';
import { parseOfficePhone } from './office-phone.ts';

const read = (parsed) => (parsed.ok ? parsed.value : parsed.problem);

test.each([
  ['701', 701],
  ['701.00', 701],
  ['Rs.1,100/-', 1100],
  ['₹ ५०१ प्रति वर्ष', 501],
  ['1.1k', 1100],
  ['701.50', 'feeHasPaise'],
  ['0', 'feeRange'],
  ['11 lakh', 'feeRange'],
  ['-701', 'feeInvalid'],
  ['7,5', 'feeInvalid'],
  ['100 per month', 'feeInvalid'],
  ['free', 'feeInvalid'],
])('the fee "%s" reads as %s', (typed, expected) => {
  expect(read(parseFee(typed))).toBe(expected);
});

test.each([
  ['९०००० ००००१', '90000 00001'],
  ['91 90000 00001', '+91 90000 00001'],
  ['91000 00001', '91000 00001'],
  ['0091 90000 00001', '+91 90000 00001'],
  ['(020) 2000–0000', '(020) 2000-0000'],
  ['+91 (0) 20 2000 0000', '+91 20 2000 0000'],
  ['1800 000 0000', '1800 000 0000'],
  ['+1 202 555 0100', '+1 202 555 0100'],
  ['2000 0000', 'phoneInvalid'],
  ['90000 0000', 'phoneInvalid'],
  ['call 9000000001', 'phoneInvalid'],
  ['9000000001 / 9000000002', 'phoneOnlyOne'],
])('the office phone "%s" reads as %s', (typed, expected) => {
  expect(read(parseOfficePhone(typed))).toBe(expected);
});
