import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { ESSENTIALS, officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { man, member, newAccount, PASSWORD, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { SET_UP_PICTURE } from '#api/testing/shared-decoder.ts';
import { test } from '#api/testing/site-per-test.ts';
import { signedInByCode } from '#api/testing/by-code.ts';
import { accept, answer, takeOver } from '#api/testing/office-codes.ts';

const logsIn = async (site, mobileNumber) =>
  (await site.visitor.call('/user/login', { mobileNumber, password: PASSWORD })).status === 200;
const mailedCode = async (site, to) => /#code=(\S+)/.exec((await site.mailTo(to))[0].text)[1];

test('a clerk who uses their own code is noticed, gets nothing lasting, and is shut out', async ({
  site,
}) => {
  const [owner, clerk] = [await officeOwner(site), await staffMember(site, 'support', 'Kiran')];
  const family = await officeProfile(site, { level: 'listed', email: 'family@example.com' });
  const userId = family.id;
  const { url } = (await owner.upload('document', SET_UP_PICTURE, { userId }, '/admin/upload'))
    .data;
  const { mobileNumber, email, password } = newAccount();
  const { version } = (await clerk.must('/admin/user/get', { userId })).member;
  await clerk.must('/admin/user/edit', { userId, version, phones: [mobileNumber], email });
  const intruder = await takeOver(site, clerk, family, { mobileNumber, email });

  expect(await intruder.must('/user/info')).toMatchObject({ mobileNumber: null, email: '' });
  expect((await intruder.request(url)).status).toBe(409);
  for (const path of ['changeEmail', 'changeMobile', 'downloadData', 'deleteUserProfile']) {
    const { code } = await intruder.call(`/user/${path}`, { mobileNumber, email, password });
    expect(code, path).toBe('AWAITS_CONFIRMATION');
  }
  expect(await site.smsTo(family.mobileNumber)).toHaveLength(2);
  expect((await site.mailTo('family@example.com')).map(({ subject }) => subject).join()).toMatch(
    /Someone logged in/,
  );
  expect(await site.mailTo(email)).toEqual([]);
  const { events } = await owner.must('/admin/user/history', { userId });
  expect(events.find(({ action }) => action === 'openedByOffice').detail.subject).toBe('Kiran');
  expect((await owner.must('/admin/confirmations')).confirmations).toMatchObject([
    {
      through: ['Kiran'],
      phones: [family.mobileNumber],
      wantedMobile: mobileNumber,
      wantedEmail: email,
    },
  ]);

  expect((await answer(clerk, family, 'family')).code).toBe('NEEDS_SECOND_PERSON');
  await answer(owner, family, 'notFamily');
  expect((await intruder.call('/user/info')).status).toBe(401);
  expect((await owner.must('/admin/user/get', { userId })).member).toMatchObject({
    officeRun: true,
    withheld: false,
    phones: [family.mobileNumber],
    email: 'family@example.com',
  });
}, 60_000);

test("a link is the family's own proof, unless one clerk entered the address that it went to", async ({
  site,
}) => {
  const [clerk, colleague] = [
    await staffMember(site, 'reviewer'),
    await staffMember(site, 'support'),
  ];
  const [own, redirected] = [
    await officeProfile(site, { email: 'own@example.com' }),
    await officeProfile(site),
  ];
  const planted = newAccount().mobileNumber;
  await clerk.must('/admin/user/edit', {
    userId: own.id,
    version: own.version,
    phones: [planted, own.mobileNumber],
  });
  await clerk.must('/admin/user/edit', {
    userId: redirected.id,
    version: redirected.version,
    email: 'clerk@example.com',
  });
  for (const [{ id }, email] of [
    [own, 'own@example.com'],
    [redirected, 'clerk@example.com'],
  ]) {
    await colleague.must('/admin/user/inviteByEmail', { userId: id });
    await accept(site, await mailedCode(site, email), { email });
  }
  expect([await logsIn(site, own.mobileNumber), await logsIn(site, planted)]).toEqual([
    true,
    false,
  ]);
  expect((await clerk.must('/admin/confirmations')).confirmations).toMatchObject([
    { member: { id: redirected.id }, wantedEmail: 'clerk@example.com', mayAnswer: false },
  ]);
});

test("a clerk's link to a made-up sibling on a family's number waits for a colleague", async ({
  site,
}) => {
  const clerk = await staffMember(site, 'support');
  const family = await officeProfile(site);
  const opened = [];
  for (const mobileNumber of [newAccount().mobileNumber, family.mobileNumber]) {
    const { email } = newAccount();
    const userDetails = { personalDetails: ESSENTIALS };
    const { id } = await clerk.must('/admin/user/create', { mobileNumber, email, userDetails });
    await clerk.must('/admin/user/inviteByEmail', { userId: id });
    await accept(site, await mailedCode(site, email), { email });
    opened.push(id);
  }
  expect((await clerk.must('/admin/confirmations')).confirmations).toMatchObject([
    { member: { id: opened[1] }, mayAnswer: false },
  ]);
});

test('a family with only a landline stays listed, keeps its answers, and gets its number once confirmed', async ({
  site,
}) => {
  const [clerk, colleague] = [
    await staffMember(site, 'support'),
    await staffMember(site, 'support'),
  ];
  const personalDetails = { ...ESSENTIALS, lastName: undefined, aboutMe: 'Teaches music' };
  const profile = await officeProfile(site, {
    level: 'listed',
    mobileNumber: '020 2445 0001',
    userDetails: { personalDetails },
  });
  const { mobileNumber } = newAccount();
  const family = await takeOver(site, clerk, profile, { mobileNumber });
  expect(await logsIn(site, mobileNumber)).toBe(false);

  const filled = { ...sampleDetails().personalDetails, ...ESSENTIALS, aboutMe: undefined };
  expect(
    await family.must('/user/updateUser', { userDetails: { personalDetails: filled } }),
  ).toMatchObject({
    state: 'active',
    userDetails: { personalDetails: { lastName: 'Sathe', aboutMe: 'Teaches music' } },
  });
  const viewer = await man(site, 'active');
  expect((await viewer.must('/user/getProfile')).userData).toMatchObject([
    { id: profile.id, officeRun: false },
  ]);
  const { standing } = await family.must('/user/consents');
  expect(standing.find(({ purpose }) => purpose === 'profile').channel).toBe('signUp');

  expect((await colleague.must('/admin/review/backlog')).confirmations.waiting).toBe(1);
  await answer(colleague, profile, 'family');
  expect(await logsIn(site, mobileNumber)).toBe(true);
  expect(await family.must('/user/confirmation')).toEqual({ waiting: null });
  await family.must('/user/changeEmail', { email: 'new@example.com', password: PASSWORD });
}, 60_000);

test("a second sibling joins the first one's sign-in only with its password", async ({ site }) => {
  const owner = await officeOwner(site);
  const first = await officeProfile(site);
  const second = await officeProfile(site, { mobileNumber: first.mobileNumber });
  await takeOver(site, owner, first);
  const { code } = await owner.must('/admin/user/inviteByPhone', { userId: second.id });
  expect((await site.visitor.must('/invitation/open', { code })).numberHasSignIn).toBe(true);
  expect((await accept(site, code, { password: 'another-Guess-7' })).code).toBe('MOBILE_TAKEN');
  expect((await accept(site, code)).data.id).toBe(second.id);
  expect(await site.app.db('members').where({ mobileNumber: first.mobileNumber })).toHaveLength(2);

  await answer(owner, second, 'notFamily');
  expect(await site.app.db('members').where({ mobileNumber: first.mobileNumber })).toHaveLength(1);
  expect(await logsIn(site, first.mobileNumber)).toBe(true);
});

test("a one-time code replaces a forgotten password, for a day and while its maker's account lasts", async ({
  site,
}) => {
  const [owner, clerk] = [await officeOwner(site), await staffMember(site, 'support')];
  const asha = await member(site, 'active');
  const newCode = async (by) => (await by.must('/admin/user/signInCode', { userId: asha.id })).code;
  const use = (code) =>
    site.visitor.call('/invitation/signIn', { code, password: 'a-New-password-9' });

  const orphaned = await newCode(clerk);
  for (const disabled of [true, false])
    await owner.must('/admin/staff/update', { staffId: clerk.id, disabled });
  expect((await use(orphaned)).code).toBe('LINK_EXPIRED');

  const code = await newCode(owner);
  expect((await accept(site, code)).code).toBe('LINK_EXPIRED');
  const holder = site.as((await use(code)).data.token);
  expect((await use(code)).code).toBe('LINK_EXPIRED');
  expect((await asha.call('/user/info')).status).toBe(401);
  expect((await holder.call('/user/conversations')).code).toBe('AWAITS_CONFIRMATION');
  await answer(owner, asha, 'family');
  expect((await holder.request(asha.document)).status).toBe(200);

  const late = await newCode(owner);
  site.passTime(DAY);
  expect((await use(late)).code).toBe('LINK_EXPIRED');
}, 60_000);

test('a code by SMS hands over the siblings on that number, and waits if one clerk added it', async ({
  site,
}) => {
  const clerk = await staffMember(site, 'support');
  const { mobileNumber } = await officeProfile(site, { level: 'listed' });
  await officeProfile(site, { mobileNumber });
  const family = await signedInByCode(site, mobileNumber);
  expect(await family.must('/user/confirmation')).toEqual({ waiting: null });
  expect(await site.app.db('members').where({ mobileNumber, officeRunAt: null })).toHaveLength(2);
  expect(await site.app.db('listings')).toHaveLength(1);

  const { id: userId, version, phones } = await officeProfile(site);
  const planted = newAccount().mobileNumber;
  await clerk.must('/admin/user/edit', { userId, version, phones: [...phones, planted] });
  const holder = await signedInByCode(site, planted);
  expect(await holder.must('/user/info')).toMatchObject({ id: userId, mobileNumber: null });
  expect((await holder.must('/user/confirmation')).waiting.wantedMobile).toBe(planted);
  expect(await site.smsTo(phones[0])).toHaveLength(1);
});
