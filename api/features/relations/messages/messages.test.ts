import { afterAll, beforeAll, expect, test } from 'vitest';
import { MINUTE } from '#shared/domain/calendar.ts';
import { openSite } from '#api/app/open-site.ts';
import { startServer } from '#api/app/server.ts';
import { transact } from '#api/platform/db/transact.ts';
import { introduce, signedIn, write } from '#api/testing/acquaintances.ts';
import { createCaller } from '#api/testing/caller.ts';
import { staffMember } from '#api/testing/people.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { inboxWatcher } from '../inbox/watcher.ts';
import { appendMessage } from './store.ts';

let site, other, otherServer;

/** A second server has nothing in common with the first but the database. */
beforeAll(async () => {
  site = await startTestSite();
  const { config, now, log, decoder } = site.app;
  other = await openSite({ ...config }, { now, log, decoder });
  otherServer = await startServer(other.app);
});
afterAll(async () => {
  await otherServer.close();
  await other.close();
  await site.close();
});

const elsewhere = (person, { url } = otherServer) => ({
  ...person,
  ...createCaller(url, person.token),
});
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const seqs = ({ messages }) => messages.map(({ seq }) => seq);

async function couple(note?: string) {
  const [asha, nikhil] = [await signedIn(site, 'Female'), await signedIn(site, 'Male')];
  await introduce(nikhil, asha, note);
  return [asha, nikhil];
}

/** Starts a long poll, and returns once the server is holding it. */
async function startWaiting(person, app = other.app) {
  const { revision } = await person.must('/user/inbox/wait');
  const answer = person.call('/user/inbox/wait', { revision });
  await expect
    .poll(() => inboxWatcher(app).isWaiting(person.row.id), { timeout: 20_000 })
    .toBe(true);
  return { revision, answer };
}

const fill = (from, to, count) =>
  transact(site.app, async (tx) => {
    for (const number of range(1, count))
      await appendMessage(tx, from.row, to.row, `Line ${number}`);
  });

test('messages are sealed, counted until they are read, and warn only their reader', async () => {
  const [asha, nikhil] = await couple();
  await write(nikhil, asha, 'Shall we meet at Sarasbaug?');
  const begging = await write(nikhil, asha, 'Please send me Rs 5000 today');
  expect(begging).toMatchObject({ seq: 2, mine: true, asksForMoney: false });
  expect(JSON.stringify(await allRows(site)) + site.logs.join()).not.toContain('Sarasbaug');

  expect((await asha.must('/user/conversations')).conversations).toMatchObject([
    { profile: { id: nikhil.id }, unread: 2, last: { seq: 2, clientId: null, asksForMoney: true } },
  ]);
  const unreadAfter = async (seq) => {
    await asha.must('/user/messages/read', { ...nikhil.ref, seq });
    return (await asha.must('/user/inbox')).unreadMessages;
  };
  expect([await unreadAfter(1), await unreadAfter(0), await unreadAfter(99)]).toEqual([1, 1, 0]);
  await write(nikhil, asha, 'Hello?');
  expect(await unreadAfter(2)).toBe(1);
  expect((await nikhil.must('/user/inbox')).unreadMessages).toBe(0);

  const stranger = await signedIn(site, 'Male');
  for (const [sender, text, code] of [
    [stranger, 'Hello', 'NOT_FOUND'],
    [nikhil, ' \n ', 'VALIDATION_FAILED'],
    [nikhil, 'अ'.repeat(2001), 'VALIDATION_FAILED'],
    [nikhil, 'अ'.repeat(2000), undefined],
  ]) {
    expect(
      (await sender.call('/user/messages/send', { ...asha.ref, clientId: 'a', text })).code,
    ).toBe(code);
  }
});

test('history pages both ways', async () => {
  const [asha, nikhil] = await couple();
  await fill(nikhil, asha, 65);
  const page = async (from) => seqs(await asha.must('/user/messages', { ...nikhil.ref, ...from }));
  expect(await page({})).toEqual(range(36, 65));
  expect(await page({ before: 36 })).toEqual(range(6, 35));
  expect(await page({ before: 6 })).toEqual(range(1, 5));
  expect(await page({ after: 0 })).toEqual(range(1, 30));
  expect(await page({ after: 60 })).toEqual(range(61, 65));
  expect(await page({ before: 0 })).toEqual([]);
});

test('both sides resend through two servers at once, and each message is there exactly once', async () => {
  const [asha, nikhil] = await couple();
  const answers = await Promise.all(
    range(1, 6).flatMap((number) =>
      [
        [asha, nikhil],
        [nikhil, asha],
      ].map(([from, to]) => {
        const input = { ...to.ref, clientId: `try-${number}`, text: `${number} from ${from.id}` };
        return Promise.all(
          [from, elsewhere(from)].map((via) => via.must('/user/messages/send', input)),
        );
      }),
    ),
  );
  for (const [first, second] of answers) expect(second).toEqual(first);
  const page = await asha.must('/user/messages', nikhil.ref);
  expect(seqs(page)).toEqual(range(1, 12));
  expect(new Set(page.messages.map(({ text }) => text)).size).toBe(12);
  expect(page.unread).toBe(6);
});

test('too many in a minute are refused, but a resend of one that arrived is not', async () => {
  const [asha, nikhil] = await couple();
  const send = (number) =>
    nikhil.call('/user/messages/send', { ...asha.ref, clientId: `m${number}`, text: 'Hi' });
  for (const number of range(1, 30)) await send(number);
  expect((await send(31)).code).toBe('RATE_LIMITED');
  expect((await send(30)).data.seq).toBe(30);
  site.passTime(MINUTE);
  expect((await send(31)).data.seq).toBe(31);
});

test('a member waiting on one server is woken by a message through another, unless signed out', async () => {
  const [ashaHere, nikhil] = await couple();
  const asha = elsewhere(ashaHere);
  const { revision, answer } = await startWaiting(asha);
  await write(nikhil, asha, 'Are you there?');
  // Well before the wait would have run out by itself.
  await expect
    .poll(() => inboxWatcher(other.app).isWaiting(asha.row.id), { timeout: 15_000 })
    .toBe(false);
  const latest = (await answer).data.revision;
  expect(latest).toBeGreaterThan(revision);
  expect(await asha.must('/user/inbox/wait', { revision })).toEqual({ revision: latest });
  expect(await asha.must('/user/inbox/wait', { revision: latest, seconds: 0 })).toEqual({
    revision: latest,
  });

  const second = await startWaiting(asha);
  await ashaHere.must('/user/logout');
  await write(nikhil, asha, 'And now?');
  expect((await second.answer).code).toBe('SIGN_IN_REQUIRED');
});

test('a server that stops answers those who wait, and does not cut them off', async () => {
  const app = { ...other.app };
  const server = await startServer(app);
  const { revision, answer } = await startWaiting(
    elsewhere(await signedIn(site, 'Female'), server),
    app,
  );
  await server.close();
  expect((await answer).data).toEqual({ revision });
});

test('staff read only what a report brought, on record, even after a block and a deletion', async () => {
  const owner = await staffMember(site, 'owner');
  const [asha, nikhil] = await couple('Namaskar');
  await fill(asha, nikhil, 520);
  await write(nikhil, asha, 'Pay me at nikhil99@okbank');
  async function report(by, about, withConversation) {
    const input = { reportedUserId: about.id, description: 'Please look', withConversation };
    await by.must('/report/create', input);
    const [latest] = (await owner.must('/admin/reports', about.ref)).reports;
    return { reportId: latest.id };
  }
  const read = (input) => owner.call('/admin/reports/conversation', input);

  expect((await read(await report(asha, nikhil, false))).code).toBe('NOT_FOUND');
  const early = await report(asha, nikhil, true);
  await write(nikhil, asha, 'Said after the report');
  await nikhil.must('/user/blocks/add', asha.ref);
  const late = await report(asha, nikhil, true);

  const suitor = await signedIn(site, 'Male');
  await suitor.must('/user/interests/send', { ...asha.ref, note: 'A rude note' });
  await suitor.must('/user/interests/withdraw', asha.ref);
  await suitor.must('/user/settings', { paused: true });
  expect((await read(await report(asha, suitor, true))).data.messages).toMatchObject([
    { text: 'A rude note' },
  ]);

  await nikhil.must('/user/deleteUserProfile');
  expect(await site.app.db('messages').where({ lowId: asha.row.id })).toEqual([]);
  const { data } = await read(early);
  expect(seqs(data)).toEqual(range(423, 522));
  expect(data.messages.slice(-2)).toMatchObject([
    { byReporter: true, text: 'Line 520' },
    { byReporter: false, asksForMoney: true },
  ]);
  expect((await read({ ...early, before: 2 })).data.messages).toMatchObject([{ text: 'Namaskar' }]);
  expect((await read(late)).data.messages.at(-1).text).toBe('Said after the report');
  expect((await owner.must('/admin/audit', { action: 'conversationViewed' })).events).toHaveLength(
    4,
  );
  expect(JSON.stringify(await allRows(site))).not.toContain('okbank');
});
