import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { DOCUMENT_TYPES } from '#shared/domain/uploads.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { drawnStorage } from './drawn-storage.ts';
import { seedDemo } from './seed-demo.ts';
import { everyone, signInMember, signInStaff } from './testing.ts';

let site, owner, members;

beforeAll(async () => {
  site = await startTestSite();
  await seedDemo(site.app, 200);
  owner = await signInStaff(site, 'owner');
  members = await everyone(owner);
});
afterAll(() => site.close());

test.each([
  ['man', 'woman'],
  ['woman', 'man'],
])('the %s finds interests, conversations and news at once', async (login, otherLogin) => {
  const member = await signInMember(site, login);
  const other = await (await signInMember(site, otherLogin)).must('/user/info');
  const inbox = await member.must('/user/inbox');
  expect(inbox).toMatchObject({ received: 3, sent: 2, accepted: 4 });
  expect(inbox.unreadMessages).toBeGreaterThan(1);
  expect((await member.must('/user/interests')).interests.filter(({ note }) => note)).toHaveLength(
    3,
  );

  const { conversations } = await member.must('/user/conversations');
  expect(conversations[0].profile.id).toBe(other.id);
  const said = [];
  for (const { profile } of conversations) {
    const { messages } = await member.must('/user/messages', { userId: profile.id });
    const times = messages.map(({ at }) => at);
    expect(times).toEqual(times.toSorted());
    said.push(...messages);
  }
  expect(said.filter(({ asksForMoney }) => asksForMoney)).toHaveLength(1);
  for (const greeting of ['नमस्कार', 'नमस्ते', 'Hello']) {
    expect(said.some(({ text }) => text.startsWith(greeting))).toBe(true);
  }

  expect((await member.must('/user/visitors')).visitors.length).toBeGreaterThan(5);
  expect((await member.must('/user/notes')).notes).toHaveLength(2);
  expect((await member.must('/user/savedSearches')).searches[0].newMatches).toBeGreaterThan(0);
  const { notifications } = await member.must('/user/notifications');
  expect(notifications.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['interestReceived', 'interestAccepted', 'photosAsked']),
  );
  const { choices } = await member.must('/user/biodata');
  expect(choices.wordings.mr.fullName.text).toMatch(/^[\p{Script=Devanagari} ]+$/u);
  const { payments } = await member.must('/user/payments');
  const { receiptNumber: number } = payments.find(({ state }) => state === 'COMPLETED');
  expect(await member.must('/user/receipt', { number })).toMatchObject({ total: 701 });
});

test('the ledger has receipts, office payments, a double payment and a refund', async () => {
  const find = async (filter) =>
    (await owner.must('/admin/payments', { ...filter, pageSize: 200 })).payments;
  const paid = await find({ state: 'COMPLETED' });
  expect(paid.filter(({ receiptNumber }) => !receiptNumber)).toEqual([]);
  expect(new Set(paid.map(({ method }) => method)).size).toBe(5);

  const [double] = await find({ only: 'flagged' });
  expect(await find({ userId: double.member.id, state: 'COMPLETED' })).toHaveLength(2);
  const [{ refund, receiptNumber }] = await find({ only: 'refunded' });
  expect(
    await owner.must('/admin/payments/receipt', { number: refund.receiptNumber }),
  ).toMatchObject({
    kind: 'refundVoucher',
    undoes: { number: receiptNumber },
  });
});

test('the desk has badges, codes that agree and differ, and lookalikes', async () => {
  const open = ({ id }) => owner.must('/admin/user/get', { userId: id });
  const waiting = await Promise.all(members.filter(({ state }) => state === 'pending').map(open));
  const codes = waiting.flatMap(({ code }) => code ?? []);
  expect(
    codes.filter(({ name, birthDate }) => name === 'same' && birthDate === 'same').length,
  ).toBeGreaterThan(10);
  expect(codes.some(({ name, birthDate }) => [name, birthDate].includes('different'))).toBe(true);
  const lookalikes = waiting.flatMap((each) => each.lookalikes);
  expect(new Set(lookalikes.map(({ banned }) => banned))).toEqual(new Set([true, false]));
  expect((await owner.must('/admin/review/texts')).total).toBe(1);

  const woman = await signInMember(site, 'woman');
  const { checks } = await open(await woman.must('/user/info'));
  expect(checks).toMatchObject({ phone: true, email: true });
  expect(DOCUMENT_TYPES).toContain(checks.document);
  const { standing } = await woman.must('/user/consents');
  expect(new Set(standing.filter(({ needed }) => needed).map(({ state }) => state))).toEqual(
    new Set(['given']),
  );
});

test('there are complaints, a reported conversation and marriages', async () => {
  const { reports } = await owner.must('/admin/reports', { pageSize: 200 });
  const { id: reportId } = reports.find(({ hasConversation }) => hasConversation);
  const { messages } = await owner.must('/admin/reports/conversation', { reportId });
  expect(messages.at(-1)).toMatchObject({ byReporter: false, asksForMoney: true });
  for (const open of [true, false]) {
    expect((await owner.must('/admin/complaints', { open })).total).toBe(1);
  }
  expect(await owner.must('/admin/user/getDashboard')).toMatchObject({
    married: 6,
    marriedHere: 4,
  });
});

test('the routines mail no one at start, and draw and erase nothing', async () => {
  // Reading a draft stores what was read.
  const { drafts } = await owner.must('/admin/drafts', { state: 'waiting' });
  const draftIds = drafts.map(({ id }) => id);
  expect(await owner.must('/admin/drafts/discard', { draftIds })).toEqual({ discarded: 4 });
  const drawn = vi.spyOn(site.app.storage, 'put');
  site.app.storage = drawnStorage(site.app);
  const sent = vi.spyOn(site.app.mailer, 'sendMail');
  const files = await site.app.db('files').orderBy('id');
  await site.runJobs();
  expect(sent).not.toHaveBeenCalled();
  // To the next morning, when digests go out.
  site.passTime(DAY - 2 * HOUR);
  await site.runJobs();
  expect(sent.mock.calls.filter(([mail]) => /unsubscribe/i.test(JSON.stringify(mail)))).toEqual([]);
  expect(drawn).not.toHaveBeenCalled();
  expect(await site.app.db('files').orderBy('id')).toEqual(files);
});
