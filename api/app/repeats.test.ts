import { TOTP } from 'otpauth';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { isDoneOnce } from '#shared/contracts/done-once.ts';
import { contracts } from '#shared/contracts/table.ts';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { biodataOf, sendBiodata } from '#api/features/drafts/testing.ts';
import { importFile } from '#api/features/import/testing.ts';
import { isMysql } from '#api/platform/db/dialect.ts';
import { createCaller } from '#api/testing/caller.ts';
import { man, member, newAccount, PASSWORD, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { wireSite } from '#api/testing/wired-site.ts';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';

let site, otherServer, owner, she, he;
beforeAll(async () => {
  site = await startTestSite();
  const { config, now, log, mailer } = site.app;
  otherServer = await wireSite(config, { given: { now, log, mailer } });
  owner = await staffMember(site, 'owner');
  [she, he] = [await member(site, 'active'), await man(site, 'active')];
});
afterAll(async () => {
  await otherServer.close();
  await site.close();
});

const keyed = (caller, key, server = site) =>
  createCaller(server.url, caller.token, { 'Idempotency-Key': key });
const notes = async (note) =>
  (await owner.must('/admin/user/history', { userId: he.id })).events.filter((event) =>
    JSON.stringify(event).includes(note),
  );

test('every call that takes a key acts once, and answers the same on another server', async () => {
  const tried = [];
  async function twice(caller, path, input = {}) {
    tried.push(path);
    const first = await keyed(caller, 'one key').must(path, input);
    const rows = await allRows(site);
    expect(await keyed(caller, 'one key', otherServer).must(path, input), path).toEqual(first);
    expect(await allRows(site), path).toEqual(rows);
    return first;
  }

  await twice(she, '/report/create', { reportedUserId: he.id, description: 'He was rude' });
  const [report] = (await owner.must('/admin/reports', { open: true })).reports;
  await twice(owner, '/admin/reports/resolve', { reportId: report.id, action: 'warn', note: 'No' });
  const complaint = {
    topic: 'other',
    description: 'No answer',
    name: 'Mira',
    email: 'm@example.com',
  };
  const { reference } = await twice(site.visitor, '/complaint/create', complaint);
  const [{ id: complaintId }] = (await owner.must('/admin/complaints', { reference })).complaints;
  await twice(owner, '/admin/complaints/close', { complaintId, answer: 'We are sorry' });
  await twice(await member(site, 'suspended'), '/user/appeal', { description: 'A mistake' });
  await twice(she, '/user/sendEmailConfirmation');
  await twice(await member(site, 'unpaid'), '/user/candidates/add', { firstName: 'Mira' });
  await twice(she, '/user/savedSearches/add', { name: 'Near home', city: 'Pune' });
  const link = await twice(she, '/user/biodata/links/create');

  const picks = { userId: he.id, otherIds: [she.id], how: 'link' };
  await twice(owner, '/admin/introductions/create', picks);

  const parent = await member(site, 'pending', { managedBy: 'parent' });
  const { url } = await twice(parent, '/user/consents/candidateLink');
  const answer = { token: url.split('token=')[1], agree: true, version: 1 };
  const candidate = await twice(site.visitor, '/candidate/answer', answer);

  const newcomer = { name: 'Ravi More', mobileNumber: newAccount().mobileNumber, role: 'support' };
  const { staff } = await twice(owner, '/admin/staff/create', newcomer);
  const { temporaryPassword } = await twice(owner, '/admin/staff/reset', { staffId: staff.id });
  const { secret } = await owner.must('/admin/authenticator/start');
  const code = new TOTP({ secret }).generate({ timestamp: site.app.now() });
  const { recoveryCodes } = await twice(owner, '/admin/authenticator/confirm', { code });

  const { draftId } = (await sendBiodata(owner, 'asha.txt', biodataOf('Asha'))).data;
  const userDetails = { personalDetails: { firstName: 'Asha' } };
  await twice(owner, '/admin/drafts/accept', { draftId, userDetails, phones: ['9000071101'] });

  const walkIn = await twice(owner, '/admin/user/create', newAccount());
  const userId = walkIn.id;
  const { version } = (await owner.must('/admin/user/get', { userId })).member;
  const edit = { userId, version, userDetails: sampleDetails(), reason: 'At the counter' };
  await twice(owner, '/admin/user/edit', edit);
  await twice(owner, '/admin/user/addNote', { userId, note: 'Will bring a photo' });
  await twice(owner, '/admin/user/logCall', { userId, outcome: 'spoke' });
  await twice(owner, '/admin/user/confirmPhone', { userId });
  await twice(owner, '/admin/payments/record', { userId, method: 'cash' });

  await importFile(site.app, 'Name,Mobile,Email\nMeera Rao,9000500002,meera@example.com', false);
  const [{ member: invited }] = (await owner.must('/admin/invitations', { channel: 'email' }))
    .invitations;
  await twice(owner, '/admin/user/inviteByEmail', { userId: invited.id });
  const invitation = await twice(owner, '/admin/user/inviteByPhone', { userId: invited.id });
  await site.visitor.must('/invitation/accept', {
    code: invitation.code,
    password: PASSWORD,
    consents: CONSENT_VERSIONS,
  });
  const [{ openedAt }] = (await owner.must('/admin/confirmations')).confirmations;
  await twice(owner, '/admin/confirmations/answer', {
    userId: invited.id,
    openedAt,
    answer: 'family',
  });
  await twice(owner, '/admin/user/signInCode', { userId: invited.id });
  const settings = await owner.must('/admin/site');
  await twice(owner, '/admin/site/save', { version: settings.version, name: 'Reshimgath' });
  await twice(owner, '/admin/plans/save', { name: { en: 'Half a year' }, price: 400, months: 6 });
  const translations = { en: 'Since 1985' };
  await twice(owner, '/admin/site/words/save', { about: { version: 0, translations } });
  await twice(owner, '/admin/site/stories/save', { couple: translations, story: translations });
  await twice(owner, '/admin/ownFields/save', { kind: 'text', names: { en: 'Hobbies' } });
  const { castes } = await twice(owner, '/admin/castes/save', { names: { en: 'Pachkalshi' } });
  await twice(owner, '/admin/castes/remove', castes[0]);

  expect(new Set(tried)).toEqual(new Set(Object.keys(contracts).filter(isDoneOnce)));
  const stored = JSON.stringify(await site.app.db('answered_requests'));
  const decoded = (await site.app.db('answered_requests').pluck('answer'))
    .map((sealed) => Buffer.from(sealed, 'base64').toString('latin1'))
    .join();
  const secrets = [temporaryPassword, recoveryCodes[0], invitation.code, candidate.token, link.url];
  for (const each of [...secrets, walkIn.mobileNumber, 'one key']) {
    expect(stored + decoded).not.toContain(each);
  }
});

test('the other calls that create something need no key to do it once', async () => {
  const payer = await member(site, 'incomplete');
  const [{ orderId }] = (await payer.must('/user/payments')).payments;
  const { profileNumber } = await payer.must('/user/info');
  const calls = [
    [site.visitor, '/user/create', newAccount()],
    [await member(site, 'unpaid'), '/user/makePayment', {}],
    [she, '/user/interests/send', { userId: he.id, note: 'Namaskar' }],
    [he, '/user/interests/accept', { userId: she.id }],
    [she, '/user/messages/send', { userId: he.id, clientId: 'first-one', text: 'Hello' }],
    [she, '/user/favourites/add', { userId: he.id }],
    [she, '/user/notInterested/add', { userId: he.id }],
    [she, '/user/consents/give', { consents: { profile: 1 } }],
    [await member(site, 'active'), '/user/married', {}],
    [owner, '/admin/payments/refund', { orderId, reason: 'mistake' }],
    [owner, '/admin/holds/place', { profileNumber, reason: 'A court order' }],
    [owner, '/admin/user/suspend', { userId: payer.id, suspended: true, reason: 'Rude' }],
  ];
  for (const [caller, path, input] of calls) {
    await caller.must(path, input);
    const rows = await allRows(site);
    await caller.call(path, input);
    expect(await allRows(site), path).toEqual(rows);
  }
});

test('repeats that arrive together make one note', async () => {
  // Two SQLite connections in one process would wait for each other.
  const servers = [site, isMysql(site.app.db) ? otherServer : site];
  const note = { userId: he.id, note: 'Rang twice' };
  await Promise.all(
    [...servers, ...servers].map((at) => keyed(owner, 'k', at).must('/admin/user/addNote', note)),
  );
  expect(await notes('Rang twice')).toHaveLength(1);
});

test('another key, caller or input, or no key, is another request', async () => {
  const support = await staffMember(site, 'support');
  const add = (caller, note) => caller.must('/admin/user/addNote', { userId: he.id, note });
  for (const caller of [keyed(owner, 'a'), keyed(owner, 'b'), keyed(support, 'a'), owner, owner]) {
    await add(caller, 'No answer');
  }
  await add(keyed(owner, 'a'), 'No answer again');
  expect(await notes('No answer')).toHaveLength(6);
});

test('a change whose answer cannot be stored is not made, and can be sent again', async () => {
  const { lasting } = site.app.vault;
  const { of } = lasting;
  onTestFinished(() => void (lasting.of = of));
  lasting.of = (text) => (text.startsWith('answer') ? undefined : of(text));
  const send = () =>
    keyed(owner, 'c').call('/admin/user/addNote', { userId: he.id, note: 'Moved house' });
  expect((await send()).status).toBe(500);
  expect(await notes('Moved house')).toEqual([]);

  lasting.of = of;
  expect((await send()).status).toBe(200);
  expect(await notes('Moved house')).toHaveLength(1);
});

test('answers are swept after a day', async () => {
  await keyed(she, 'd').must('/user/biodata/links/create');
  site.passTime(DAY - HOUR);
  await site.runJobs();
  expect(await site.app.db('answered_requests')).not.toEqual([]);
  site.passTime(2 * HOUR);
  await site.runJobs();
  expect(await site.app.db('answered_requests')).toEqual([]);
});
