import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { man, member, newAccount, PASSWORD, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { changeMember, withMember } from '../members/store.ts';

const change = (site, { id }, fields) =>
  withMember(site.app, { publicId: id }, (tx, self) => changeMember(tx, self, fields));

/** Sends what is waiting, and gives a function that answers each address's letters since. */
async function lettersFromNow(site, ...addresses) {
  site.passTime(MINUTE);
  const earlier = {};
  for (const address of addresses) earlier[address] = (await site.mailTo(address)).length;
  return async (address) => {
    site.passTime(MINUTE);
    return (await site.mailTo(address)).toReversed().slice(earlier[address] ?? 0);
  };
}
const subjects = (letters) => letters.map(({ subject }) => subject).sort();

test('an approval is announced only to a member of whom it is still true', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const people = [];
  for (let count = 0; count < 6; count++) people.push(await member(site, 'pending'));
  const [suspended, withheld, rejected, paused, lapsed, twice] = people;
  const lettersTo = await lettersFromNow(site, ...people.map(({ email }) => email));
  const decide = ({ id }, status, note) =>
    owner.must('/admin/user/update', { userId: id, status, reason: 'unreadable', note });

  for (const person of people) await decide(person, 'ACTIVE');
  site.passTime(1000);
  await owner.must('/admin/user/suspend', { userId: suspended.id, suspended: true, reason: 'Ads' });
  await change(site, withheld, { withheldAt: site.app.now() });
  await change(site, paused, { pausedAt: site.app.now() });
  await change(site, lapsed, { paidUntil: site.app.now() });
  await decide(rejected, 'REJECT', 'The front is dark.\r\nThe back is cut off.');
  await decide(twice, 'REJECT');
  await decide(twice, 'ACTIVE');

  expect(subjects(await lettersTo(suspended.email))).toEqual(['Your Sobat account is suspended']);
  expect(await lettersTo(withheld.email)).toEqual([]);
  expect(await lettersTo(lapsed.email)).toEqual([]);
  const only = (text) => [{ text: expect.stringContaining(text) }];
  expect(await lettersTo(rejected.email)).toMatchObject(only('is dark.\nThe back is cut off.'));
  expect(await lettersTo(paused.email)).toMatchObject(only('only once you show it again'));
  expect(await lettersTo(twice.email)).toMatchObject(only('Other members can now find you'));
});

test('a letter goes to the address that the member has when it is sent', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const asha = await member(site, 'pending');
  const { email } = newAccount();
  const lettersTo = await lettersFromNow(site, asha.email);
  await owner.must('/admin/user/update', { userId: asha.id, status: 'REJECT', note: 'Private' });
  await site.visitor.must('/user/checkEmail', { email: asha.email });
  await asha.must('/user/changeEmail', { email, password: PASSWORD });

  expect(subjects(await lettersTo(asha.email))).toEqual([
    'Your email address at Sobat was changed',
  ]);
  expect(subjects(await lettersTo(email))).toEqual([
    'Confirm your email address for Sobat',
    'Your Sobat profile needs a correction',
  ]);
});

test('after an outage, letters that were overtaken meanwhile stay unsent', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const [asha, gone] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const lettersTo = await lettersFromNow(site, asha.email, gone.email);
  const suspend = ({ id }, suspended) =>
    owner.must('/admin/user/suspend', { userId: id, suspended, reason: 'Ads' });
  const { mailer } = site.app;
  site.app.mailer = null;
  for (const person of [asha, gone]) {
    await suspend(person, true);
    await site.visitor.must('/user/checkEmail', { email: person.email });
  }
  await site.runJobs();
  await suspend(asha, false);
  await site.visitor.must('/user/checkEmail', { email: asha.email });
  await gone.must('/user/deleteUserProfile');
  site.passTime(3 * MINUTE);
  site.app.mailer = mailer;

  const letters = await lettersTo(asha.email);
  expect(subjects(letters)).toEqual([
    'Reset your Sobat password',
    'Your Sobat account is open again',
  ]);
  expect(letters.map(({ text }) => text).join()).toContain('for 6 minutes');
  expect(subjects(await lettersTo(gone.email))).toEqual(['Your Sobat account is deleted']);
});

test('news of a photo request ends with the request', async ({ site }) => {
  const [asha, meera] = [await member(site, 'active'), await member(site, 'active')];
  const nikhil = await man(site, 'active');
  const lettersTo = await lettersFromNow(site, asha.email, meera.email, nikhil.email);
  for (const her of [asha, meera]) {
    await change(site, her, { photoVisibility: 'onRequest' });
    await nikhil.must('/user/photoRequests/send', { userId: her.id });
  }
  expect(await meera.must('/user/counts')).toMatchObject({ notifications: 1 });
  await meera.must('/user/photoRequests/answer', { userId: nikhil.id, grant: false });
  await asha.must('/user/photoRequests/answer', { userId: nikhil.id, grant: true });
  await asha.must('/user/blocks/add', { userId: nikhil.id });

  for (const person of [asha, meera, nikhil]) {
    expect(await lettersTo(person.email)).toEqual([]);
    expect((await person.must('/user/notifications')).notifications).toEqual([]);
  }
});

test('a reminder to renew is not shown to a member who cannot renew', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  await change(site, asha, { paidUntil: site.app.now() + 20 * DAY });
  await site.runJobs();
  const kinds = async () =>
    (await asha.must('/user/notifications')).notifications.map(({ kind }) => kind);
  expect(await kinds()).toEqual(['renewalDue']);
  await change(site, asha, { suspendedAt: site.app.now() });
  expect(await kinds()).toEqual([]);
  await change(site, asha, { suspendedAt: null, paidUntil: site.app.now() });
  expect(await kinds()).toEqual([]);
});

test('a letter that version 0.3 wrote and queued is still sent', async ({ site }) => {
  const mail = { id: 'old', to: 'asha@example.com', subject: 'Queued', text: 'As written\n' };
  await site.app.db('jobs').insert({
    kind: 'mail.send',
    payload: site.app.vault.sealText(JSON.stringify(mail), 'job mail.send'),
    runAt: site.app.now(),
  });
  expect(await site.mailTo(mail.to)).toMatchObject([{ subject: 'Queued' }]);
});
