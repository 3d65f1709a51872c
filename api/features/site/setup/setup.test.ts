import { expect, onTestFinished } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { SETUP_STEPS } from '#shared/domain/setup.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startTestSite } from '#api/testing/test-site.ts';

test('the set-up list loses each step that is done or dismissed', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const left = async () => (await owner.must('/admin/setup')).steps.join(' ');
  expect(await left()).toBe(SETUP_STEPS.join(' '));

  const settings = { name: 'Kale Vivah', fee: 900, supportPhone: '020 2000 0000' };
  await owner.must('/admin/site/save', { version: 0, ...settings, grievanceOfficer: 'S. Kale' });
  await owner.must('/admin/site/words/save', { about: { version: 0, translations: { mr: 'अ' } } });
  await member(site, 'unpaid');
  const other = await staffMember(site, 'owner');
  expect(await left()).toBe('logo contacts registration refund');

  await other.must('/admin/setup/dismiss', { steps: ['logo'] });
  await owner.must('/admin/setup/dismiss', { steps: ['registration', 'refund'] });
  expect(await left()).toBe('contacts');
  await owner.must('/admin/site/save', { version: 1, supportEmail: 'a@example.com', address: 'P' });
  expect(await left()).toBe('');
});

test('owners are reminded of the renewal until they enter a new date', async () => {
  // The test site's today is 10 March 2027.
  const site = await startTestSite({
    SUPPORT_EMAIL: 'office@example.com',
    REGISTRATION_DATE: '10/04/2024',
    REGISTRATION_YEARS: '3',
    REGISTRATION_REMINDER_DAYS: '30',
  });
  onTestFinished(() => site.close());
  async function after(days) {
    site.passTime(days * DAY);
    const { renewal } = await (await staffMember(site, 'owner')).must('/admin/setup');
    return [renewal, (await site.mailTo('office@example.com')).length];
  }
  const due = { dueOn: '2027-04-10', isOverdue: false };
  expect(await after(0)).toEqual([null, 0]);
  expect(await after(1)).toEqual([due, 1]);
  expect(await after(22)).toEqual([due, 1]);
  expect(await after(8)).toEqual([due, 2]);
  expect(await after(1)).toEqual([{ ...due, isOverdue: true }, 3]);
  const [{ text }] = await site.mailTo('office@example.com');
  expect(text).toMatch(/was due for renewal on 10 Apr 2027.*10 एप्रिल 2027/s);

  const owner = await staffMember(site, 'owner');
  const save = (change) => owner.call('/admin/site/save', { version: 0, ...change });
  expect((await save({ registeredOn: '10/04/2030' })).fields.registeredOn).toContain('not come');
  await save({ registeredOn: '९ एप्रिल २०२७', registrationNumber: 'PMC/17/2024' });
  expect(await site.visitor.must('/site')).toMatchObject({
    registeredOn: '2027-04-09',
    registrationNumber: 'PMC/17/2024',
  });
  expect(await after(1)).toEqual([null, 3]);
});
