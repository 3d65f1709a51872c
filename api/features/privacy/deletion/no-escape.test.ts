import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { up as upgrade } from '#api/migrations/020-deleted-accounts.ts';
import { introduce, signedIn, write } from '#api/testing/acquaintances.ts';
import { man, member, newAccount, pay, PASSWORD, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';

const ASKING = 'Please send Rs 20000 to my account, it is urgent';

const report = (by, about) =>
  by.call('/report/create', {
    reportedUserId: about.id,
    category: 'asksForMoney',
    description: 'He asked for money',
    withConversation: true,
  });

async function wordsReported(reviewer) {
  const [{ id: reportId }] = (await reviewer.must('/admin/reports')).reports;
  const { messages } = await reviewer.must('/admin/reports/conversation', { reportId });
  return messages.map(({ text, byReporter }) => [text, byReporter]);
}

/** A new account with these contacts and details, listed as an approval would list it. */
async function comeBack(site, contacts, details) {
  const { token, id } = await site.visitor.must('/user/create', { ...newAccount(), ...contacts });
  const him = { ...site.as(token), id, ref: { userId: id } };
  await pay(him);
  await him.must('/user/updateUser', {
    userDetails: sampleDetails({ gender: 'Male', ...details }),
  });
  await withMember(site.app, { publicId: id }, (tx, self) =>
    changeMember(tx, self, { status: 'ACTIVE', approvedAt: tx.now() }),
  );
  return him;
}

const reaches = async (him, her) => (await him.call('/user/profile', her.ref)).status === 200;

async function formerAccountsOf(staff, { ref }) {
  const { lookalikes } = await staff.must('/admin/user/get', ref);
  return lookalikes.filter((each) => each.member.id === null);
}

test('for 90 days she keeps the conversation, without his name, and can report it', async ({
  site,
}) => {
  const [her, stranger] = [await signedIn(site, 'Female'), await signedIn(site, 'Female')];
  const [him, other] = [await signedIn(site, 'Male'), await signedIn(site, 'Male')];
  await introduce(other, her, 'Hello');
  site.passTime(MINUTE);
  await introduce(him, her);
  await write(her, him, 'Namaskar');
  await write(him, her, ASKING);
  await him.must('/user/deleteUserProfile');

  site.passTime(90 * DAY - HOUR);
  await site.runJobs();
  const she = site.as(await startMemberSession(site.app, her.row.id, 'test'));
  const { conversations } = await she.must('/user/conversations');
  expect(conversations).toMatchObject([
    { profile: { id: him.id }, last: { text: ASKING }, keptUntil: expect.any(String) },
    { profile: { id: other.id }, keptUntil: null },
  ]);
  const kept = await she.must('/user/messages', him.ref);
  expect(kept.messages).toMatchObject([{ mine: true }, { text: ASKING, asksForMoney: true }]);
  expect(kept.profile.photoDetails).toBeNull();
  expect(Object.values(kept.profile.userDetails).flatMap(Object.values)).toEqual([]);
  const late = { ...him.ref, clientId: 'late', text: 'Hello?' };
  expect((await she.call('/user/messages/send', late)).code).toBe('NOT_FOUND');

  const outsider = site.as(await startMemberSession(site.app, stranger.row.id, 'test'));
  expect((await report(outsider, him)).code).toBe('NOT_FOUND');
  expect((await outsider.call('/user/messages', him.ref)).code).toBe('NOT_FOUND');
  expect((await report(she, him)).status).toBe(200);

  site.passTime(HOUR);
  expect((await report(she, him)).code).toBe('NOT_FOUND');
  expect((await she.must('/user/conversations')).conversations).toHaveLength(1);
  await site.runJobs();
  expect([await site.app.db('kept_messages'), await site.app.db('kept_contacts')]).toEqual([
    [],
    [],
  ]);
  expect(await wordsReported(await staffMember(site, 'reviewer'))).toEqual([
    ['Namaskar', true],
    [ASKING, false],
  ]);
});

test('kept and open conversations page as one list, and go with her own account', async ({
  site,
}) => {
  const her = await signedIn(site, 'Female');
  const newestFirst = [];
  for (let count = 0; count < 23; count++) {
    const him = await signedIn(site, 'Male');
    await introduce(him, her, 'Hello');
    if (count % 2 === 0) await him.must('/user/deleteUserProfile');
    newestFirst.unshift(him.id);
    site.passTime(count % 3);
  }
  const first = await her.must('/user/conversations');
  const second = await her.must('/user/conversations', { cursor: first.nextCursor });
  expect([first.conversations.length, second.nextCursor]).toEqual([20, null]);
  const listed = [...first.conversations, ...second.conversations];
  expect(listed.map(({ profile }) => profile.id)).toEqual(newestFirst);

  await her.must('/user/deleteUserProfile');
  expect(await site.app.db('kept_messages').where({ byId: her.row.id })).toEqual([]);
});

test('blocked first, she finds him among her past contacts, even once he is deleted', async ({
  site,
}) => {
  const [her, him] = [await signedIn(site, 'Female'), await signedIn(site, 'Male')];
  await introduce(him, her, ASKING);
  expect((await her.must('/user/pastContacts')).contacts).toEqual([]);
  await him.must('/user/blocks/add', her.ref);
  const whenBlocked = await her.must('/user/pastContacts');
  expect(whenBlocked.contacts).toMatchObject([{ id: him.id, lastMessageAt: expect.any(String) }]);

  await him.must('/user/deleteUserProfile');
  expect(await her.must('/user/pastContacts')).toEqual(whenBlocked);
  // The block ended the conversation, and deleting does not bring it back.
  expect((await her.call('/user/messages', him.ref)).code).toBe('NOT_FOUND');
  expect((await report(her, him)).status).toBe(200);
  expect(await wordsReported(await staffMember(site, 'reviewer'))).toEqual([[ASKING, false]]);
});

test('a report is upheld against a deleted account, and meets him when he comes back', async ({
  site,
}) => {
  const [her, him] = [await signedIn(site, 'Female'), await signedIn(site, 'Male')];
  const reviewer = await staffMember(site, 'reviewer');
  await report(her, him);
  await her.must('/user/blocks/add', him.ref);
  await him.must('/user/deleteUserProfile');
  const oldNumber = profileNumber(him.row.id);
  const back = await comeBack(site, { mobileNumber: him.row.mobileNumber }, { firstName: 'Rohan' });
  const flag = { member: { profileNumber: oldNumber }, likenesses: ['sameContact'], reports: 1 };
  expect(await formerAccountsOf(reviewer, back)).toMatchObject([{ ...flag, banned: false }]);

  const [open] = (await reviewer.must('/admin/reports', { profileNumber: oldNumber })).reports;
  expect(open.cameBackAs).toMatchObject([{ id: back.id }]);
  const upholding = { reportId: open.id, action: 'suspend' };
  expect((await reviewer.call('/admin/reports/resolve', upholding)).fields).toHaveProperty('note');
  await reviewer.must('/admin/reports/resolve', { ...upholding, note: 'Asked for money' });
  await back.must('/user/changeMobile', { mobileNumber: '9000700001', password: PASSWORD });
  expect(await formerAccountsOf(reviewer, back)).toMatchObject([
    { ...flag, banned: true, likenesses: ['sameContact', 'sharedFamilyNumber'] },
  ]);

  expect([await reaches(back, her), await reaches(her, back)]).toEqual([false, false]);
  expect((await back.call('/user/interests/send', her.ref)).code).toBe('NOT_FOUND');
  expect((await her.must('/user/blocks')).blocked).toMatchObject([
    { id: him.id, profileNumber: oldNumber, fullName: '' },
  ]);

  // A third account has only the second's number, and is still linked to the first.
  await back.must('/user/deleteUserProfile');
  const third = await comeBack(site, { mobileNumber: '9000700001' }, { firstName: 'Tushar' });
  expect((await formerAccountsOf(reviewer, third))[0]).toMatchObject({ banned: true });
  expect(await reaches(third, her)).toBe(false);
  await her.must('/user/blocks/remove', him.ref);
  expect(await reaches(third, her)).toBe(true);
  expect((await her.must('/user/blocks')).blocked).toEqual([]);
});

test('each kind of evidence carries a block over, and a family number does not', async ({
  site,
}) => {
  const [her, him] = [await signedIn(site, 'Female'), await man(site, 'active')];
  const ref = { userId: him.id };
  await site.runJobs();
  await her.must('/user/profile', ref);
  await him.must('/user/changeMobile', { mobileNumber: '9000700002', password: PASSWORD });
  await him.must('/user/updateUser', {
    userDetails: sampleDetails({ gender: 'Male', firstName: 'Changed' }),
  });
  const early = await comeBack(site, { mobileNumber: him.mobileNumber }, { firstName: 'Amit' });
  await him.must('/user/deleteUserProfile');
  const byEmail = await comeBack(site, { email: him.email }, { firstName: 'Kiran' });
  await her.must('/user/blocks/add', ref);

  const byName = await comeBack(site, {}, { firstName: 'निखिल', lastName: 'जोशी' });
  const byPictures = await man(site, 'active', { firstName: 'Sameer' });
  await site.runJobs();
  const brother = await comeBack(site, {}, { firstName: 'Omkar', lastName: 'Joshi' });
  const everyone = [early, byEmail, byName, byPictures, brother];
  const reach = await Promise.all(everyone.map((each) => reaches(each, her)));
  expect(reach).toEqual([false, false, false, false, true]);
});

test('the purge ends the link, but not a block that has passed to a new account', async ({
  site,
}) => {
  const [her, him] = [await signedIn(site, 'Female'), await signedIn(site, 'Male')];
  await her.must('/user/blocks/add', him.ref);
  await him.must('/user/deleteUserProfile');
  const back = await comeBack(site, { email: him.row.email }, { firstName: 'Rohan' });
  site.passTime(365 * DAY);
  await site.runJobs();

  expect(await formerAccountsOf(await staffMember(site, 'reviewer'), back)).toEqual([]);
  expect(await site.app.db('kept_blocks')).toEqual([]);
  const she = site.as(await startMemberSession(site.app, her.row.id, 'test'));
  expect((await she.must('/user/blocks')).blocked).toMatchObject([{ id: back.id }]);
});

test("an unpaid sign-up leaves no mark on the number's real owner", async ({ site }) => {
  const squatter = await member(site, 'unpaid');
  await squatter.must('/user/deleteUserProfile');
  const owner = await comeBack(site, { mobileNumber: squatter.mobileNumber });
  expect(await formerAccountsOf(await staffMember(site, 'reviewer'), owner)).toEqual([]);
});

test('an account that 0.3 deleted is linked, and can be reported by those it reached', async ({
  site,
}) => {
  const [her, him] = [await signedIn(site, 'Female'), await signedIn(site, 'Male')];
  await him.must('/user/contact', her.ref);
  await him.must('/user/deleteUserProfile');
  // What migration 020 finds: the sealed record, and the log of opened contacts.
  await site.app.db('sealed_members').update({ publicId: null });
  for (const table of ['banned_marks', 'kept_contacts']) await site.app.db(table).delete();
  const back = await comeBack(site, { mobileNumber: him.row.mobileNumber }, { firstName: 'Rohan' });
  const reviewer = await staffMember(site, 'reviewer');
  expect(await formerAccountsOf(reviewer, back)).toEqual([]);

  await site.runJobs();
  const [contact] = (await her.must('/user/pastContacts')).contacts;
  expect((await report(her, contact)).status).toBe(200);
  expect(await formerAccountsOf(reviewer, back)).toMatchObject([{ reports: 1 }]);
});

test('the upgrade keeps the ban on an account that was deleted while suspended', async ({
  site,
}) => {
  const him = await signedIn(site, 'Male', { suspendedAt: 1, suspensionReason: 'Fraud' });
  await him.must('/user/deleteUserProfile');
  await site.app.db('sealed_members').update({ publicId: null, bannedAt: null });
  await upgrade(site.app.db);
  await site.runJobs();
  const back = await comeBack(site, { email: him.row.email }, { firstName: 'Rohan' });
  expect(await formerAccountsOf(await staffMember(site, 'reviewer'), back)).toMatchObject([
    { banned: true },
  ]);
});
