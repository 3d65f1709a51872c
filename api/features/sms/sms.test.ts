import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { sendMail } from '#api/platform/mail/send-mail.ts';
import { createMsg91 } from '#api/platform/sms/msg91.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { queueNewsSms } from './send.ts';

const TO = '9000500001';
const OFFICE = 'office@example.com';

/** News for the site's first member. If it does not arrive, the office gets an email. */
function sendNews(site, to = TO, language = 'en') {
  const payload = { id: 'lost', to: OFFICE, subject: to, text: 'Please ring' };
  const news = { to, member: { id: 1, language }, ifUndelivered: { kind: sendMail.kind, payload } };
  return transact(site.app, (tx) => queueNewsSms(tx, news));
}
const lost = async (site) => (await site.mailTo(OFFICE)).map(({ subject }) => subject);
const causes = async (owner) =>
  (await owner.must('/admin/sms/failures')).failures.map(({ cause }) => cause);

async function people(site) {
  return { asha: await member(site, 'unpaid'), owner: await staffMember(site, 'owner') };
}

test("news names only the profile's number, in the member's language, and is counted", async ({
  site,
}) => {
  const { owner } = await people(site);
  await sendNews(site);
  await site.runJobs();
  await sendNews(site, TO, 'mr');
  await site.runJobs();
  await site.sms.sendReports();
  const inbox = await site.visitor.request('/dev/sms', { headers: { Accept: 'application/json' } });
  expect(await inbox.json()).toEqual([
    { to: TO, text: expect.stringContaining('प्रोफाइल SB100001') },
    {
      to: TO,
      text: 'Sobat: there is news about profile SB100001. Sign in at 127.0.0.1 or call our office.',
    },
  ]);
  expect(await site.app.db('sms_messages').pluck('state')).toEqual(['delivered', 'delivered']);
  expect(await lost(site)).toEqual([]);
  expect((await owner.must('/admin/sms')).sent).toEqual({ today: 2, thisMonth: 2, lastMonth: 0 });

  site.passTime(31 * DAY);
  await site.runJobs();
  const later = await staffMember(site, 'owner');
  expect((await later.must('/admin/sms')).sent).toEqual({ today: 0, thisMonth: 0, lastMonth: 2 });
  expect(await site.app.db('sms_messages')).toEqual([]);
});

test('a refusal that comes as HTTP 200 is shown to owners, passed on, and not tried again', async ({
  site,
}) => {
  const { asha, owner } = await people(site);
  for (const trouble of ['refuse', 'noBalance']) {
    site.sms.misbehave(trouble);
    await sendNews(site);
    await site.runJobs();
  }
  expect((await owner.must('/admin/sms/failures')).failures).toMatchObject([
    { cause: 'noBalance', lastDigits: '0001', member: { id: asha.id }, willRetry: false },
    { cause: 'templateRefused' },
  ]);
  expect((await owner.must('/admin/sms')).outage).toBe('noBalance');

  site.sms.misbehave(null);
  site.passTime(MINUTE);
  expect(await site.smsTo(TO)).toEqual([]);
  expect(await lost(site)).toEqual([TO, TO]);
  await sendNews(site);
  await site.runJobs();
  expect((await owner.must('/admin/sms')).outage).toBeNull();
  expect(site.logs.join('')).not.toContain(TO);
});

test('a gateway that is down is tried again for an hour', async ({ site }) => {
  const { owner } = await people(site);
  site.sms.misbehave('serverError');
  await sendNews(site);
  await site.runJobs();
  expect((await owner.must('/admin/sms/failures')).failures).toMatchObject([
    { cause: 'unreachable', willRetry: true },
  ]);
  site.sms.misbehave(null);
  site.passTime(MINUTE);
  expect(await site.smsTo(TO)).toHaveLength(1);
  expect(await causes(owner)).toEqual([]);

  await site.sms.close();
  await sendNews(site);
  expect(await lost(site)).toEqual([]);
  site.passTime(HOUR);
  expect(await lost(site)).toEqual([TO]);
});

test('a message that may have gone is never sent again', async ({ site }) => {
  const { owner } = await people(site);
  await sendNews(site);
  // As a server leaves it that dies while it waits for the answer.
  await site.app.db('sms_messages').update({ state: 'submitting' });
  expect(await site.smsTo(TO)).toEqual([]);
  expect(await causes(owner)).toEqual(['noAnswer']);
  expect(await lost(site)).toEqual([TO]);
});

test('the client gives up on a gateway that hangs, and names a wrong key', async ({ site }) => {
  const sms = { to: TO, template: 'code', language: 'en', value: '1234' };
  const { sms: settings } = site.app.config;
  expect(await createMsg91({ ...settings, authKey: 'wrong' }).submit(sms)).toEqual({
    failure: 'keyRefused',
  });
  site.sms.misbehave('hang');
  expect(await createMsg91(settings, 20).submit(sms)).toEqual({ failure: 'noAnswer' });
});

test('a report of non-delivery acts once, even if it overtakes the answer', async ({ site }) => {
  const { owner } = await people(site);
  const report = (body, token = site.sms.settings.MSG91_REPORT_TOKEN) =>
    site.visitor.request(`/api/sms/report?token=${token}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
  site.sms.misbehave('undelivered');
  await sendNews(site);
  await site.runJobs();
  const [requestId] = await site.app.db('sms_messages').pluck('reference');
  expect((await report({ requestId, status: '1' }, 'wrong')).status).toBe(401);
  await site.sms.sendReports();
  for (const status of ['2', '1']) expect((await report({ requestId, status })).status).toBe(200);
  expect(await lost(site)).toEqual([TO]);

  await sendNews(site);
  await report({ requestId: 'early', telNum: `91${TO}`, status: 9 });
  await site.runJobs();
  await site.app.db('sms_messages').where({ state: 'submitted' }).update({ reference: 'early' });
  site.passTime(MINUTE);
  expect(await lost(site)).toEqual([TO, TO]);
  expect(await causes(owner)).toEqual(['doNotDisturb', 'undelivered']);
  expect(site.logs.join('')).not.toContain(site.sms.settings.MSG91_REPORT_TOKEN);
});

test('news goes only to mobiles in allowed countries, and leaves room for codes', async ({
  site,
}) => {
  const { owner } = await people(site);
  const [texas, jamaica, landline] = ['+14695550142', '+18762101234', '07122550000'];
  expect([await sendNews(site, texas), await sendNews(site, landline)]).toEqual([false, false]);
  const rules = { version: 0, dailyCap: 10, countries: ['USA', 'India'] };
  const saved = { version: 1, dailyCap: 10, countries: ['United States'] };
  expect(await owner.must('/admin/sms/save', rules)).toEqual(saved);
  expect(await owner.must('/admin/sms/save', rules)).toEqual(saved);
  const stale = await owner.call('/admin/sms/save', { ...rules, dailyCap: 99 });
  expect(stale.code).toBe('SETTINGS_CHANGED');
  expect(await sendNews(site, jamaica)).toBe(false);

  for (const to of [texas, TO]) for (let count = 0; count < 6; count++) await sendNews(site, to);
  expect(await site.smsTo(texas)).toHaveLength(5);
  expect(await site.smsTo(TO)).toHaveLength(3);
  expect(await lost(site)).toHaveLength(7);
  expect(await causes(owner)).toEqual(['dailyCap', 'dailyCap']);

  site.app.config.sms = null;
  expect(await sendNews(site, '9000500002')).toBe(false);
  expect((await site.visitor.must('/site')).sms).toBe(false);
});
