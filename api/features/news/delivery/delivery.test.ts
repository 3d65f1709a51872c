import { expect } from 'vitest';
import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { introduce, signedIn, write } from '#api/testing/acquaintances.ts';
import { staffMember } from '#api/testing/people.ts';
import { startPushService } from '#api/testing/push-service.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { untilDaytime, zoneOfCountry } from './quiet-hours.ts';

const woman = (site, change) => signedIn(site, 'Female', { phoneConfirmedAt: 1, ...change });

async function interestIn(site, her) {
  const him = await signedIn(site, 'Male');
  await him.must('/user/interests/send', her.ref);
  return him;
}

async function withPush(site, her, timeZone) {
  const browser = (await startPushService(site)).newBrowser();
  await her.must('/user/push/subscribe', { ...browser.subscription, timeZone });
  return browser;
}

/** How many emails, text messages and follow-ups there are for a member. */
const reached = async (site, { row }) => ({
  email: (await site.mailTo(row.email)).length,
  sms: (await site.smsTo(row.mobileNumber)).length,
  calls: (await site.app.db('follow_ups').where({ memberId: row.id })).length,
});
const NONE = { email: 0, sms: 0, calls: 0 };

function failMail(site, failure) {
  site.app.mailer = { sendMail: () => Promise.reject(Object.assign(new Error('No'), failure)) };
}

test('news falls from a dead push to a bounce, to an undelivered SMS, to a call', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  const her = await woman(site);
  const browser = await withPush(site, her);
  browser.answer = (response) => response.writeHead(410).end();
  failMail(site, { code: 'EENVELOPE', response: '550 No such user' });
  site.sms.misbehave('undelivered');
  await interestIn(site, her);
  expect(await reached(site, her)).toMatchObject({ calls: 0 });
  expect(await site.app.db('sms_messages').pluck('state')).toEqual(['submitted']);
  expect(await her.must('/user/push')).toEqual({ subscribed: false });

  await site.sms.sendReports();
  await site.runJobs();
  const toRing = async () =>
    (await owner.must('/admin/user/calls', her.ref)).followUps.map(({ reason }) => reason);
  expect(await toRing()).toEqual(['unseenInterest']);
  expect(browser.posted).toHaveLength(1);

  await withMember(site.app, her.row, (tx, self) =>
    changeMember(tx, self, { activeAt: tx.now() + 1 }),
  );
  expect(await toRing()).toEqual([]);
});

test.for([
  ['email comes before SMS', {}, { email: 1 }],
  ['SMS is for those with no email', { email: null }, { sms: 1 }],
  ['a number that was only typed gets none', { email: null, phoneConfirmedAt: null }, { calls: 1 }],
  ['a member may choose SMS', { newsChannel: 'sms' }, { sms: 1 }],
  ['a member may want only notifications', { newsChannel: 'pushOnly' }, {}],
  ['so does one who had stopped the digest', { digest: 'off' }, {}],
  ['unless they chose otherwise', { digest: 'off', newsChannel: 'email' }, { email: 1 }],
  ['the office rings a family whose profile it runs', { officeRunAt: 1 }, { calls: 1 }],
])('%s', async ([, change, expected], { site }) => {
  const her = await woman(site, change);
  await interestIn(site, her);
  expect(await reached(site, her)).toEqual({ ...NONE, ...expected });
});

test('a choice of email comes before push, and a cap on SMS falls to email', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const her = await woman(site);
  const browser = await withPush(site, her);
  expect(await her.must('/user/settings', { newsChannel: 'email' })).toMatchObject({
    newsChannel: 'email',
  });
  await interestIn(site, her);
  expect(await reached(site, her)).toEqual({ ...NONE, email: 1 });
  expect(browser.posted).toEqual([]);

  await owner.must('/admin/sms/save', { version: 0, dailyCap: 1, countries: [] });
  for (const expected of [{ sms: 1 }, { email: 1 }]) {
    const next = await woman(site, { newsChannel: 'sms' });
    await interestIn(site, next);
    expect(await reached(site, next)).toEqual({ ...NONE, ...expected });
  }
});

test('with no gateway and no email, a decision becomes a call', async ({ site }) => {
  site.app.config.sms = null;
  const her = await woman(site, { email: null, newsChannel: 'pushOnly' });
  await withMember(site.app, her.row, (tx, self) =>
    tell(tx, self, { kind: 'approved', approvedAt: self.approvedAt }),
  );
  await site.runJobs();
  expect(await site.app.db('follow_ups').pluck('reason')).toEqual(['decision']);
});

test('a receipt and a suspension go by email at any hour, though push is on', async ({ site }) => {
  const her = await woman(site, { suspendedAt: 1, suspensionReason: 'Ads', newsChannel: 'sms' });
  const browser = await withPush(site, her);
  site.passTime(12 * HOUR);
  await withMember(site.app, her.row, async (tx, self) => {
    await tell(tx, self, { kind: 'suspended', note: 'Ads' });
    await tell(tx, self, { kind: 'paid', amount: '₹701', orderId: 'A', receipt: '1' });
    await tell(tx, self, { kind: 'passwordChanged' });
  });
  expect(await reached(site, her)).toEqual({ ...NONE, email: 3 });
  expect(browser.posted).toEqual([]);
});

test('with no email, a payment is told by SMS, and a warning by a call', async ({ site }) => {
  const [her, officeRun] = [
    await woman(site, { email: null }),
    await woman(site, { email: null, officeRunAt: 1 }),
  ];
  for (const { row } of [her, officeRun]) {
    await withMember(site.app, row, async (tx, self) => {
      await tell(tx, self, { kind: 'paid', amount: '₹701', orderId: 'A', receipt: '1' });
      await tell(tx, self, { kind: 'warned', note: 'No advertisements' });
    });
  }
  expect(await reached(site, her)).toEqual({ ...NONE, sms: 1, calls: 1 });
  expect(await reached(site, officeRun)).toEqual({ ...NONE, calls: 1 });
});

test('a device is not woken by news for one on the other side of the world', async ({ site }) => {
  const her = await woman(site);
  const service = await startPushService(site);
  const [inPune, inChicago] = [service.newBrowser(), service.newBrowser()];
  await her.must('/user/push/subscribe', { ...inPune.subscription, timeZone: 'Asia/Kolkata' });
  site.passTime(11 * HOUR);
  await site
    .as(await startMemberSession(site.app, her.row.id, 'laptop'))
    .must('/user/push/subscribe', { ...inChicago.subscription, timeZone: 'America/Chicago' });
  const posted = async () => {
    expect(await reached(site, her)).toEqual(NONE);
    return [inPune.posted.length, inChicago.posted.length];
  };
  await interestIn(site, her);
  expect(await posted()).toEqual([0, 1]);

  inChicago.answer = (response) => response.writeHead(410).end();
  await interestIn(site, her);
  expect(await posted()).toEqual([0, 2]);
  site.passTime(8 * HOUR);
  expect(await posted()).toEqual([1, 2]);
});

test('interests cost one SMS until the next visit, and messages none', async ({ site }) => {
  const her = await woman(site, { email: null });
  for (let count = 0; count < 3; count++) await interestIn(site, her);
  expect(await reached(site, her)).toEqual({ ...NONE, sms: 1 });

  site.passTime(2 * HOUR);
  const him = await signedIn(site, 'Male');
  await introduce(him, her);
  await write(him, her, 'Namaskar');
  site.passTime(MINUTE);
  expect(await reached(site, her)).toEqual({ ...NONE, sms: 1 });
  await interestIn(site, her);
  expect(await reached(site, her)).toEqual({ ...NONE, sms: 2 });
});

test('the night holds news back, and only what is still true goes in the morning', async ({
  site,
}) => {
  const [asleep, withdrawn, awake] = [
    await woman(site, { email: null }),
    await woman(site, { email: null }),
    await woman(site),
  ];
  const inChicago = await withPush(site, awake, 'America/Chicago');
  site.passTime(11 * HOUR);
  await interestIn(site, asleep);
  await interestIn(site, awake);
  const him = await interestIn(site, withdrawn);
  expect(await reached(site, asleep)).toEqual(NONE);
  expect(inChicago.posted).toHaveLength(1);

  await him.must('/user/interests/withdraw', withdrawn.ref);
  site.passTime(8 * HOUR - 1);
  expect(await reached(site, asleep)).toEqual(NONE);
  site.passTime(1);
  expect(await reached(site, asleep)).toEqual({ ...NONE, sms: 1 });
  expect(await reached(site, withdrawn)).toEqual(NONE);
});

test('an SMS waits for the day both where the number is and where the member lives', () => {
  const noonInIndia = Date.parse('2027-01-10T12:00:00+05:30');
  const waitFor = (code) =>
    untilDaytime(noonInIndia, 'Asia/Kolkata', zoneOfCountry(code, noonInIndia));
  expect(['IN', 'AE', 'GB'].map(waitFor)).toEqual([0, 0, 30 * MINUTE]);
  expect(waitFor('US')).toBe(6.5 * HOUR);
});

test('after a crash, a push that may have gone is followed by no email', async ({ site }) => {
  const her = await woman(site);
  const browser = await withPush(site, her);
  // The job is left as by a server that died after sending, and another server then has it.
  browser.answer = async (response) => {
    const job = await site.app.db('jobs').where({ kind: 'news.push' }).first();
    await site.app.db('jobs').insert({ ...job, id: undefined, runAt: site.app.now() });
    browser.answer = (again) => again.writeHead(410).end();
    response.writeHead(201).end();
  };
  await interestIn(site, her);
  expect(await reached(site, her)).toEqual({ ...NONE, calls: 1 });
  expect(browser.posted).toHaveLength(2);
});

test('an SMS that may have gone is followed by no email', async ({ site }) => {
  const her = await woman(site, { newsChannel: 'sms' });
  site.sms.misbehave('serverError');
  await interestIn(site, her);
  await site.runJobs();
  // As a server leaves it that dies while it waits for the gateway.
  await site.app.db('sms_messages').update({ state: 'submitting' });
  site.passTime(MINUTE);
  expect(await reached(site, her)).toEqual({ ...NONE, calls: 1 });
});

test('a mail server that is down for a day leads to a call, and the letter still goes', async ({
  site,
}) => {
  const her = await woman(site);
  const { mailer } = site.app;
  failMail(site, { code: 'ETIMEDOUT' });
  await interestIn(site, her);
  expect(await reached(site, her)).toEqual(NONE);
  await site.app.db('jobs').where({ kind: 'mail.letter' }).update({ attempts: 31, runAt: 0 });
  expect(await reached(site, her)).toEqual({ ...NONE, calls: 1 });
  site.app.mailer = mailer;
  site.passTime(HOUR);
  expect(await reached(site, her)).toEqual({ ...NONE, email: 1, calls: 1 });
});
