import fc from 'fast-check';
import { expect, test } from 'vitest';
import { financialYear, parseGstin, taxesWithin } from './gst.ts';

// Invented: its PAN is AAAAA0000A.
const GSTIN = '27AAAAA0000A1Z2';

test('a GSTIN names its state, and any one wrong character is caught', () => {
  expect(parseGstin('27 aaaaa0000a 1z2')).toEqual({ gstin: GSTIN, state: 'Maharashtra' });
  for (let at = 0; at < GSTIN.length; at++) {
    for (const character of '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'.replace(GSTIN[at], '')) {
      const mistyped = GSTIN.slice(0, at) + character + GSTIN.slice(at + 1);
      expect(parseGstin(mistyped), mistyped).toBeUndefined();
    }
  }
});

test.each([
  ['Maharashtra', 'Maharashtra', { CGST: 5347, SGST: 5347 }],
  ['Maharashtra', 'Goa', { IGST: 10_693 }],
  ['Chandigarh', 'Chandigarh', { CGST: 5347, UTGST: 5347 }],
  ['Delhi', 'Delhi', { CGST: 5347, SGST: 5347 }],
])('₹701 from %s to %s holds %j', (seller, buyer, expected) => {
  const taxes = taxesWithin(70_100, 18, seller, buyer);
  expect(Object.fromEntries(taxes.map(({ name, paise }) => [name, paise]))).toEqual(expected);
});

test('each tax is within a paisa of its rate on the taxable value', () => {
  const sale = [fc.integer({ min: 100, max: 1e8 }), fc.integer({ min: 1, max: 40 }), fc.boolean()];
  fc.assert(
    fc.property(...sale, (price, rate, local) => {
      const taxes = taxesWithin(price, rate, 'Goa', local ? 'Goa' : 'Bihar');
      const taxable = taxes.reduce((rest, { paise }) => rest - paise, price);
      return taxes.every((tax) => Math.abs(tax.paise - (taxable * tax.rate) / 100) < 1);
    }),
    { seed: 18 },
  );
});

test("the financial year turns at India's midnight on 1 April", () => {
  const april = Date.parse('2027-04-01T00:00:00+05:30');
  expect([april - 1, april].map(financialYear)).toEqual(['26-27', '27-28']);
});
