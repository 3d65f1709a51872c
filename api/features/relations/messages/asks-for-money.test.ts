import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asksForMoney } from './asks-for-money.ts';

/** How many messages of a file ask and do not, and those of each kind that are judged wrongly. */
function judge(file) {
  const lines = readFileSync(new URL(file, import.meta.url), 'utf8').split(/\r?\n/);
  const marked = (sign) =>
    lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(2));
  return {
    requests: marked('+').length,
    missed: marked('+').filter((text) => !asksForMoney(text)),
    ordinary: marked('-').length,
    falseAlarms: marked('-').filter(asksForMoney),
  };
}

test('the messages that the rules were written for are all judged rightly', () => {
  expect(judge('money-samples.txt')).toEqual({
    requests: 90,
    missed: [],
    ordinary: 96,
    falseAlarms: [],
  });
});

test('of messages that they were not written for, they do no worse than the docs say', () => {
  const { requests, missed, ordinary, falseAlarms } = judge('money-held-out.txt');
  expect([requests, ordinary]).toEqual([30, 30]);
  expect(requests - missed.length).toBeGreaterThanOrEqual(21);
  expect(falseAlarms.length).toBeLessThanOrEqual(2);
});
