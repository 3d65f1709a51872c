import { expect } from 'vitest';
import { ACTING_FOR_HEADER } from '#shared/contracts/client.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { MOST_CANDIDATES } from '#shared/domain/family.ts';
import { accountCode, codeFor, joinedByCode } from '#api/testing/by-code.ts';
import { unzip } from '#api/testing/member-with-everything.ts';
import { officeOwner } from '#api/testing/office-profiles.ts';
import { man, member, newAccount, PASSWORD, pay, sibling } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const proof = { password: PASSWORD };
const add = (caller) => caller.call('/user/candidates/add', { firstName: 'Mira' });
const idsOf = async (caller) =>
  (await caller.must('/user/candidates')).candidates.map(({ id }) => id);
const logIn = async (site, { mobileNumber, password }) =>
  site.as((await site.visitor.must('/user/login', { mobileNumber, password })).token);
const tokenOfLink = async (caller) =>
  (await caller.must('/user/candidates/handOverLink', proof)).url.split('#token=')[1];

test('each candidate has their own membership, and a device acts only as the one it names', async ({
  site,
}) => {
  const asha = await member(site, 'incomplete');
  const omkar = await sibling(site, asha, 'unpaid');
  const stranger = await member(site, 'unpaid');
  expect((await asha.must('/user/candidates')).candidates).toMatchObject([
    { id: asha.id, state: 'incomplete' },
    { id: omkar.id, fullName: 'Omkar', state: 'unpaid' },
  ]);
  expect((await asha.call('/user/candidates/switch', { userId: stranger.id })).status).toBe(404);

  const tabOfAsha = site.as(asha.token, { [ACTING_FOR_HEADER]: asha.id });
  site.passTime(1000);
  await tabOfAsha.must('/user/candidates/switch', { userId: omkar.id });
  expect(await asha.must('/user/info')).toMatchObject({ id: omkar.id, email: asha.email });
  expect((await asha.must('/user/payments')).payments).toEqual([]);
  expect((await tabOfAsha.call('/user/makePayment')).status).toBe(401);
  expect((await (await logIn(site, asha)).must('/user/info')).id).toBe(omkar.id);

  const { instrumentResponse } = await omkar.must('/user/makePayment');
  const paid = await fetch(instrumentResponse.redirectInfo.url, {
    method: 'POST',
    body: new URLSearchParams({ outcome: 'success' }),
    redirect: 'manual',
  });
  expect(paid.headers.get('Location')).toContain(`for=${omkar.id}`);
});

test('a sign-in holds only so many, even if they are added at once from two devices', async ({
  site,
}) => {
  const asha = await member(site, 'unpaid');
  const omkar = await sibling(site, asha, 'unpaid');
  const answers = await Promise.all([asha, omkar, asha, omkar].map(add));
  expect(answers.filter(({ code }) => code === 'TOO_MANY_CANDIDATES')).toHaveLength(2);
  expect(await idsOf(asha)).toHaveLength(MOST_CANDIDATES);
  expect(await idsOf(omkar)).toEqual(await idsOf(asha));
  const again = { ...newAccount(), email: asha.email };
  expect((await site.visitor.call('/user/create', again)).code).toBe('EMAIL_TAKEN');
});

test('the address, the password and the devices belong to the whole sign-in', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const omkar = await sibling(site, asha, 'unpaid');
  const [, oldLink] = /#token=(\S+)/.exec((await site.mailTo(asha.email))[0].text);
  const { email } = newAccount();
  await omkar.must('/user/changeEmail', { ...proof, email });
  expect((await asha.call('/user/confirmEmail', { token: oldLink })).code).toBe('LINK_EXPIRED');
  const taken = { ...proof, mobileNumber: (await member(site, 'unpaid')).mobileNumber };
  expect((await omkar.call('/user/changeMobile', taken)).code).toBe('MOBILE_TAKEN');
  expect(await asha.must('/user/info')).toMatchObject({ email, mobileNumber: asha.mobileNumber });

  expect((await asha.must('/user/devices')).devices).toHaveLength(2);
  const { json } = await unzip(omkar, '/user/downloadData');
  expect(JSON.parse(json).devices).toHaveLength(2);
  expect(json).not.toContain(asha.id);
  await asha.must('/user/devices/signOut');
  expect((await omkar.call('/user/info')).status).toBe(401);

  await asha.must('/user/candidates/switch', { userId: omkar.id });
  const link = await tokenOfLink(asha);
  await site.visitor.must('/user/checkEmail', { email });
  const [, otp] = /Code: (\d+)/.exec((await site.mailTo(email)).map(({ text }) => text).join());
  const password = 'another-Long-one-77';
  await site.visitor.must('/user/changeForgotPassword', { email, otp, password });
  expect((await asha.call('/user/info')).status).toBe(401);
  expect((await site.visitor.call('/handOver/open', { token: link })).code).toBe('LINK_EXPIRED');
  const device = await logIn(site, { ...asha, password });
  await device.must('/user/candidates/switch', { userId: omkar.id });
  expect((await device.call('/user/candidates/handOverLink', proof)).code).toBe('WRONG_PASSWORD');
});

test('a sister and brother are strangers to search, and staff and letters tell them apart', async ({
  site,
}) => {
  const asha = await member(site, 'active');
  const omkar = await sibling(site, asha, 'active');
  const owner = await officeOwner(site);
  const nikhil = await man(site, 'active');
  for (const path of ['/user/getProfile', '/user/matches'])
    expect(
      (await asha.must(path)).userData.map(({ id }) => id),
      path,
    ).toEqual([nikhil.id]);
  expect((await omkar.must('/user/searchCount')).count).toBe(0);
  expect((await omkar.call('/user/interests/send', { userId: asha.id })).status).toBe(404);

  const byNumber = { mobileNumber: asha.mobileNumber, status: 'ACTIVE' };
  expect((await owner.call('/admin/user/update', byNumber)).fields).toHaveProperty('userId');
  const { sharesSignInWith } = await owner.must('/admin/user/get', { userId: asha.id });
  expect(sharesSignInWith).toMatchObject([{ id: omkar.id }]);

  await owner.must('/admin/notices/send', {
    kind: 'other',
    en: { subject: 'Closed', body: 'Today' },
  });
  const letters = await site.mailTo(asha.email);
  expect(letters.filter(({ subject }) => subject.endsWith('Closed'))).toHaveLength(1);
  const receiptOf = (name) =>
    letters.find(({ subject, text }) => subject.startsWith(name) && text.includes('/receipts'));
  expect(receiptOf('Omkar: ').text).toContain(`/receipts?for=${omkar.id}`);

  const { mobileNumber } = newAccount();
  await omkar.must('/user/changeMobile', { ...proof, mobileNumber });
  expect(await asha.must('/user/info')).toMatchObject({
    mobileNumber,
    shownMobileNumber: asha.mobileNumber,
    waitingChanges: [{ field: 'mobileNumber' }],
  });

  await nikhil.must('/user/blocks/add', { userId: asha.id });
  await asha.must('/user/deleteUserProfile', proof);
  await omkar.must('/user/changeEmail', { ...proof, email: newAccount().email });
  expect((await owner.must('/admin/user/get', { userId: omkar.id })).lookalikes).not.toContainEqual(
    expect.objectContaining({ likenesses: expect.arrayContaining(['sameContact']) }),
  );
});

test('deleting the first leaves the sign-in whole, and deleting the last frees it', async ({
  site,
}) => {
  const asha = await member(site, 'unpaid');
  const omkar = await sibling(site, asha, 'unpaid');
  const { token } = await asha.must('/user/deleteUserProfile');
  // As if its answer had been lost.
  expect((await asha.call('/user/deleteUserProfile')).status).toBe(401);
  for (const device of [site.as(token), omkar, await logIn(site, asha)])
    expect(await device.must('/user/info')).toMatchObject({ id: omkar.id, sharesSignIn: false });
  expect((await site.mailTo(asha.email))[0].subject).toMatch(/^Profile SB\d+ on .* is deleted$/);
  const again = { ...newAccount(), mobileNumber: asha.mobileNumber };
  expect((await site.visitor.call('/user/create', again)).code).toBe('MOBILE_TAKEN');
  expect((await omkar.call('/user/candidates/handOverLink', proof)).code).toBe('NOT_SHARED');

  expect(await omkar.must('/user/deleteUserProfile')).toEqual({});
  await site.visitor.must('/user/create', { ...again, email: asha.email });
});

test('a suspension stops only its own candidate, but no one is added to get round it', async ({
  site,
}) => {
  const asha = await member(site, 'incomplete');
  const omkar = await sibling(site, asha, 'incomplete');
  const owner = await officeOwner(site);
  const token = await tokenOfLink(asha);
  await owner.must('/admin/user/suspend', { userId: asha.id, suspended: true, reason: 'Testing' });
  expect((await omkar.must('/user/info')).state).toBe('incomplete');
  expect((await add(asha)).code).toBe('FAMILY_SUSPENDED');
  const move = await site.visitor.call('/handOver/accept', { ...newAccount(), token });
  expect(move.code).toBe('ACCOUNT_SUSPENDED');

  await asha.must('/user/deleteUserProfile');
  expect((await add(omkar)).code).toBe('FAMILY_SUSPENDED');
  const { lookalikes } = await owner.must('/admin/user/get', { userId: omkar.id });
  expect(lookalikes).toMatchObject([{ banned: true }]);
});

test('a link hands a candidate over once, and the old sign-in loses them at once', async ({
  site,
}) => {
  const asha = await member(site, 'active');
  const omkar = await sibling(site, asha, 'active');
  const [replaced, token] = [await tokenOfLink(asha), await tokenOfLink(asha)];
  await site.visitor.must('/user/checkEmail', { email: asha.email });
  const mailed = (await site.mailTo(asha.email)).map(({ text }) => text).join();
  const [, resetToken] = /#resetToken=(\S+)/.exec(mailed);
  const own = { mobileNumber: newAccount().mobileNumber, password: 'another-Long-one-77' };
  const accept = (more) => site.visitor.call('/handOver/accept', { ...own, token, ...more });

  expect((await accept({ token: replaced })).code).toBe('LINK_EXPIRED');
  expect((await accept({ mobileNumber: asha.mobileNumber })).code).toBe('MOBILE_TAKEN');
  expect((await accept({ email: asha.email })).code).toBe('EMAIL_TAKEN');
  expect(await idsOf(asha)).toEqual([asha.id, omkar.id]);
  expect((await accept()).data.id).toBe(asha.id);
  expect((await accept()).code).toBe('LINK_EXPIRED');

  expect((await asha.call('/user/info')).status).toBe(401);
  expect((await omkar.call('/user/candidates/switch', { userId: asha.id })).status).toBe(404);
  expect((await omkar.call('/user/checkResetLink', { resetToken })).code).toBe('LINK_EXPIRED');
  expect(await idsOf(await logIn(site, omkar))).toEqual([omkar.id]);
  expect((await site.mailTo(omkar.email))[0].subject).toContain('has left your');
  expect((await omkar.must('/user/getProfile')).count).toBe(0);

  const byCode = { ...own, otp: await codeFor(site, own.mobileNumber) };
  expect((await site.visitor.call('/user/loginWithCode', byCode)).code).toBe(
    'NUMBER_NOT_CONFIRMED',
  );
  const moved = await logIn(site, own);
  expect(await moved.must('/user/info')).toMatchObject({
    id: asha.id,
    state: 'active',
    email: '',
    shownMobileNumber: omkar.mobileNumber,
  });
  const nikhil = await man(site, 'active');
  expect(await nikhil.must('/user/contact', { userId: asha.id })).toMatchObject({
    mobileNumber: omkar.mobileNumber,
    email: null,
  });
});

test('a family with no password hands a candidate over by two codes', async ({ site }) => {
  const parent = await joinedByCode(site);
  const { id } = (await add(parent)).data;
  const { mobileNumber } = newAccount();
  const numberOtp = await accountCode(site, parent, 'number', mobileNumber);
  const otp = await accountCode(site, parent, 'identity');
  const handOver = (more) =>
    parent.call('/user/candidates/handOver', { mobileNumber, numberOtp, otp, ...more });
  const mistyped = { mobileNumber: newAccount().mobileNumber };
  expect((await handOver(mistyped)).fields).toHaveProperty('numberOtp');
  expect((await handOver({ otp: null })).status).toBe(400);

  const { token } = (await handOver()).data;
  expect((await handOver()).status).toBe(401);
  expect(await idsOf(site.as(token))).toEqual([id]);
  for (const [number, opens] of [
    [mobileNumber, parent.id],
    [parent.mobileNumber, id],
  ]) {
    const login = { mobileNumber: number, otp: await codeFor(site, number) };
    expect((await site.visitor.must('/user/loginWithCode', login)).id).toBe(opens);
  }
});

test('a link expires, and an owner can move one candidate without the family', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const omkar = await sibling(site, asha, 'unpaid');
  const token = await tokenOfLink(omkar);
  site.passTime(3 * DAY);
  expect((await site.visitor.call('/handOver/open', { token })).code).toBe('LINK_EXPIRED');

  const { mobileNumber } = newAccount();
  const move = { userId: omkar.id, mobileNumber, alone: true, reason: 'He asked' };
  const moved = await (await officeOwner(site)).must('/admin/user/changeMobile', move);
  expect(moved).toMatchObject({ mobileNumber, email: '', sharesSignIn: false });
  expect((await site.visitor.call('/user/login', { mobileNumber, ...proof })).status).toBe(401);
  expect(await asha.must('/user/info')).toMatchObject({ mobileNumber: asha.mobileNumber });
});

test('a member with no email can pay, complain, download their data and add an address', async ({
  site,
}) => {
  const token = await tokenOfLink(await sibling(site, await member(site, 'unpaid'), 'unpaid'));
  const own = { mobileNumber: newAccount().mobileNumber, ...proof };
  const omkar = site.as((await site.visitor.must('/handOver/accept', { ...own, token })).token);
  const owner = await officeOwner(site);
  const { payment } = await pay(omkar);
  await omkar.must('/user/receipt', { number: payment.receiptNumber });
  expect((await omkar.call('/user/sendEmailConfirmation')).fields).toHaveProperty('email');

  const complaint = { topic: 'myData', name: 'Omkar', description: 'Please ring me' };
  expect((await omkar.call('/complaint/create', complaint)).fields).toHaveProperty('email');
  await omkar.must('/complaint/create', { ...complaint, phone: own.mobileNumber });
  const [{ id: complaintId, phone }] = (await owner.must('/admin/complaints')).complaints;
  expect(phone).toBe(own.mobileNumber);
  await owner.must('/admin/complaints/close', { complaintId, answer: 'Rang him' });
  const { json } = await unzip(omkar, '/user/downloadData');
  expect(JSON.parse(json).complaints).toMatchObject([{ answer: 'Rang him' }]);
  await site.runJobs();
  expect(await site.app.db('jobs').whereNotNull('lastError')).toEqual([]);

  const { email } = newAccount();
  await omkar.must('/user/changeEmail', { ...proof, email });
  expect((await site.mailTo(email))[0].text).toContain('/confirm-email');
});
