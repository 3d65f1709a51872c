import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { createVault } from '#api/platform/crypto/vault.ts';
import { listed } from '#api/testing/listed.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { approved, approvedMan } from '../activity/testing.ts';
import { walkDigests } from './rounds.ts';

const DAILY = { digest: 'daily', emailConfirmedAt: 1 };

async function siteWithSmtp() {
  const smtp = await startSmtpServer();
  const site = await startTestSite({ SMTP_URL: smtp.url });
  onTestFinished(() => site.close().then(smtp.close));
  let untilMorning = 21 * HOUR;
  const pass = (ms) => {
    site.passTime(ms);
    untilMorning -= ms;
  };
  /** Runs due jobs, and gives the digests that came of them. */
  async function collect() {
    await site.runJobs();
    return smtp.received.splice(0).filter(({ mail }) => mail.headers.has('list'));
  }
  function toMorning() {
    pass(untilMorning);
    untilMorning = DAY;
  }
  async function nextMorning() {
    toMorning();
    const digests = await collect();
    pass(MINUTE);
    return digests;
  }
  return { site, smtp, pass, collect, toMorning, nextMorning };
}

test('a digest has what is new, in the member’s language, and nothing private', async () => {
  const { site, smtp, pass, collect, nextMorning } = await siteWithSmtp();
  const asha = await approved(site, {}, { ...DAILY, language: 'mr' });
  const her = { userId: asha.userId };
  await asha.must('/user/savedSearches/add', { name: '{{token}} $t(help)', city: 'Nashik' });
  expect(await nextMorning()).toEqual([]);

  const [nikhil, omkar] = [await approvedMan(site), await approvedMan(site, 'Omkar')];
  const rohan = await approvedMan(site, 'Rohan');
  await listed(site, { gender: 'Male', city: 'Nashik' });
  await asha.must('/user/interests/send', { userId: nikhil.userId });
  await nikhil.must('/user/interests/accept', her);
  await nikhil.must('/user/messages/send', { ...her, clientId: 'a', text: 'A private message' });
  for (const him of [omkar, rohan]) {
    await him.must('/user/profile', her);
    await him.must('/user/interests/send', { ...her, note: 'A private note' });
  }

  // She blocks Rohan, and Nikhil visits, while the digest waits for the mail server.
  smtp.state.refusing = true;
  expect(await nextMorning()).toEqual([]);
  await asha.must('/user/blocks/add', { userId: rohan.userId });
  await nikhil.must('/user/profile', her);
  smtp.state.refusing = false;
  pass(MINUTE);
  const [{ recipients, mail }, ...others] = await collect();

  expect([recipients, others]).toEqual([[asha.row.email], []]);
  expect(mail.subject).toContain('तुमच्यासाठी नवे');
  expect(mail.text).toMatch(/पसंती: 1\n- Omkar \(\w+\)\nhttp\S+\/interests\n/);
  expect(mail.text).toMatch(/स्वीकारल्या गेलेल्या पसंती: 1\n- Nikhil /);
  expect(mail.text).toMatch(/संदेश: 1\n- Nikhil /);
  expect(mail.text).toContain('“{{token}} $t(help)” या शोधात नवी स्थळे: 1');
  expect(mail.text).toContain('पाहिलेले सदस्य: 2');
  expect(mail.text).toMatch(/\/unsubscribe#token=[\w-]{43}\n/);
  for (const secret of ['Rohan', 'private', 'Patil', nikhil.row.mobileNumber, nikhil.row.email]) {
    expect(mail.text).not.toContain(secret);
  }
  expect([mail.html, mail.attachments]).toEqual([false, []]);

  expect(await nextMorning()).toEqual([]);
});

test('each member who should gets one a period, however many servers run the round', async () => {
  const { site, toMorning, nextMorning, collect } = await siteWithSmtp();
  const nikhil = await approvedMan(site);
  const changes = {
    daily: {},
    weekly: { digest: 'weekly' },
    off: { digest: 'off' },
    unconfirmed: { emailConfirmedAt: null },
    married: { marriedAt: 1 },
    suspended: { suspendedAt: 1 },
    lapsed: { paidUntil: 1 },
    // Past a gap in the ids that is wider than a batch.
    distant: {},
  };
  const women = {};
  for (const [name, change] of Object.entries(changes)) {
    if (name === 'distant') {
      const { id: _id, ...row } = await site.app.db('members').first();
      const copy = { id: 1000, publicId: 'gap', email: 'gap@example.com', mobileNumber: null };
      await site.app.db('members').insert({ ...row, ...copy });
    }
    women[name] = await approved(site, {}, { ...DAILY, email: `${name}@example.com` });
    await nikhil.must('/user/interests/send', { userId: women[name].userId });
    await women[name].change(change);
  }
  const namesIn = (digests) =>
    digests.map(({ recipients }) => recipients[0].split('@')[0]).toSorted();

  toMorning();
  await Promise.all([1, 2, 3].map(() => walkDigests.run(site.app, { afterId: 0 })));
  expect(namesIn(await collect())).toEqual(['daily', 'distant']);

  const weeklyDays = [];
  for (let day = 2; day <= 14; day++) {
    site.passTime(1);
    await nikhil.must('/user/profile', { userId: women.weekly.userId });
    if (namesIn(await nextMorning()).includes('weekly')) weeklyDays.push(day);
  }
  expect(weeklyDays).toEqual([7, 14]);
});

test('one click in a mail program stops the digest, and opening its address does not', async () => {
  const { site, nextMorning } = await siteWithSmtp();
  const asha = await approved(site, {}, DAILY);
  const nikhil = await approvedMan(site);
  const visit = () => nikhil.must('/user/profile', { userId: asha.userId });
  const setting = async () => (await asha.must('/user/info')).digest;
  await visit();
  const [{ mail }] = await nextMorning();

  const header = (name) => mail.headerLines.find(({ key }) => key === name).line;
  expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const [, address, token] = /^List-Unsubscribe: <(\S+=(\S+))>$/.exec(header('list-unsubscribe'));

  const opened = await fetch(address, { redirect: 'manual' });
  expect(opened.headers.get('Location')).toBe(`/unsubscribe#token=${token}`);
  const headers = { Origin: 'https://mail.example.com', 'Sec-Fetch-Site': 'cross-site' };
  const click = (body, to = address) => fetch(to, { method: 'POST', headers, body });
  const encoded = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  expect((await click(encoded, `${address}x`)).status).toBe(400);
  expect(await setting()).toBe('daily');

  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  for (const unsubscribe of [
    () => click(encoded),
    () => click(multipart),
    () => site.visitor.call('/digest/unsubscribe', { token }),
  ]) {
    await asha.must('/user/settings', { digest: 'daily' });
    expect((await unsubscribe()).status).toBe(200);
    expect(await setting()).toBe('off');
  }
  await visit();
  expect(await nextMorning()).toEqual([]);
  expect(site.logs.join('')).not.toContain(token);

  // The link outlives the key that the site had when it was sent.
  await asha.must('/user/settings', { digest: 'daily' });
  site.app.vault = createVault(randomBytes(32));
  await click(encoded);
  expect(await setting()).toBe('off');
});
