import { expect, test } from 'vitest';
import { daysWaiting } from './days-waiting.ts';

const inIndia = (time: string) => Date.parse(`2025-06-${time}+05:30`);

test("a day of waiting passes at India's midnight", () => {
  expect(daysWaiting('PENDING', inIndia('05T00:00'), inIndia('05T23:59'))).toBe(0);
  expect(daysWaiting('PENDING', inIndia('05T23:59'), inIndia('06T00:00'))).toBe(1);
});

test('only a pending profile is waiting', () => {
  expect(daysWaiting('ACTIVE', inIndia('01T10:00'), inIndia('05T10:00'))).toBeNull();
  expect(daysWaiting(null, null, inIndia('05T10:00'))).toBeNull();
});
