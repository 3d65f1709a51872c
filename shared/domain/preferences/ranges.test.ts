import { expect, test } from 'vitest';
import { FIELD_SCHEMAS } from '#shared/contracts/schema/profile-fields.ts';
import { readReversedRange, writeRange } from './ranges.ts';

test.each([
  ['PPAge', 25, 30],
  ['PPHeight', 152, 183],
  ['PPAnnualIncome', 500_000, 1_200_000],
] as const)('%s with its ends reversed keeps both, and is refused', (field, low, high) => {
  const schema = FIELD_SCHEMAS.partnerpreferences[field];
  const reversed = writeRange(field, { min: high, max: low });
  expect(readReversedRange(field, reversed)).toEqual({ min: high, max: low });
  expect(() => schema.validateSync(reversed)).toThrow('rangeReversed');
  const inOrder = writeRange(field, { min: low, max: high });
  expect(schema.validateSync(inOrder)).toBe(inOrder);
});
