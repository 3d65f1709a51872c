import { expect } from 'vitest';
import { details as detailsSchema } from '#shared/contracts/records/details.ts';
import { DAY, dayInIndia } from '#shared/domain/calendar.ts';
import { insertMembers, listed } from '#api/testing/listed.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { blur } from './blur.ts';

const BRIDE = { gender: 'Female', religion: 'Hindu', caste: 'हिंदू मराठा', district: 'Satara' };

function people(site, count, details = {}, change = {}) {
  const now = site.app.now();
  const dateOfBirth = dayInIndia(now - 27 * 365 * DAY);
  return Array(count).fill({
    details: detailsSchema.validateSync(sampleDetails({ ...BRIDE, dateOfBirth, ...details })),
    status: 'ACTIVE',
    submittedAt: now,
    approvedAt: now,
    paidSince: now,
    paidUntil: now + 365 * DAY,
    ...change,
  });
}

const ask = async (site, question = {}) =>
  (await site.visitor.must('/visitorCount', { gender: 'Female', ...question })).atLeast;

// No blur takes a count that ends in 8 or 9 below its ten, so these tests hold under any key.

test('a visitor is told a round figure of those who fit, are listed and have paid', async ({
  site,
}) => {
  const now = site.app.now();
  await insertMembers(site, [
    ...people(site, 18),
    ...people(site, 10, { district: 'Pune' }),
    ...people(site, 9, { gender: 'Male', caste: 'Teli' }),
    ...people(site, 10, {}, { paidUntil: now - 1 }),
    ...people(site, 10, {}, { pausedAt: now }),
    ...people(site, 10, {}, { status: 'PENDING', approvedAt: null }),
    ...people(site, 10, {}, { officeRunAt: now, withheldAt: now }),
  ]);
  expect(await ask(site)).toBe(20);
  expect(await ask(site, { community: 'Hindu' })).toBe(20);
  expect(await ask(site, { age: '25-29', community: 'maratha', district: 'Satara' })).toBe(10);
  expect(await ask(site, { age: '30-34' })).toBeNull();
  expect(await ask(site, { community: 'Teli' })).toBeNull();
  expect(await ask(site, { gender: 'Male' })).toBeNull();
});

test('an answer stays for a week while people join, unless the whole site has changed', async ({
  site,
}) => {
  const inPune = () => ask(site, { district: 'Pune' });
  expect(await inPune()).toBeNull();
  await insertMembers(site, [...people(site, 18, { district: 'Pune' }), ...people(site, 20)]);
  expect(await inPune()).toBe(10);

  for (let joined = 0; joined < 10; joined++) await listed(site, { ...BRIDE, district: 'Pune' });
  site.passTime(6 * DAY);
  expect([await inPune(), await ask(site, { district: ' PUNE ' })]).toEqual([10, 10]);
  site.passTime(DAY);
  expect(await inPune()).toBe(20);
});

test('only the listed questions can be asked, and only so many from one network', async ({
  site,
}) => {
  const call = (question) => site.visitor.call('/visitorCount', { gender: 'Male', ...question });
  const narrow = { age: '25-26', community: 'Maratha, Teli', district: 'Kothrud', gender: 'other' };
  for (const [field, value] of Object.entries(narrow)) {
    const { status, text } = await call({ [field]: value });
    expect([status, text]).toEqual([400, expect.stringContaining(field)]);
  }
  let answered = 0;
  while (answered < 1000 && (await call({ district: 'Kothrud' })).status !== 429) answered += 1;
  expect(answered).toBe(298);
});

test('a figure is round, true and at least ten, and one more person hardly changes its odds', () => {
  const secrets = Array.from({ length: 400 }, (_, n) => ({ lasting: `a${n}`, passing: `b${n}` }));
  const figuresOf = (count) => secrets.map((each) => blur(count, each));
  expect(new Set(figuresOf(9))).toEqual(new Set([null]));
  expect(new Set(figuresOf(14))).toEqual(new Set([null, 10]));
  expect(new Set(figuresOf(149))).toEqual(new Set([100]));
  expect(new Set(figuresOf(2790))).toEqual(new Set([2500]));
  for (let count = 0; count < 40; count++) {
    const [before, after] = [figuresOf(count), figuresOf(count + 1)];
    expect(Math.max(...before)).toBeLessThanOrEqual(count);
    expect(before.filter((figure, n) => figure !== after[n]).length).toBeLessThan(400 / 4);
  }
});
