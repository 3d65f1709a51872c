import { expect } from 'vitest';
import { accountCode, codeFor, joinedByCode } from '#api/testing/by-code.ts';
import { man, member, newAccount, PASSWORD, pay, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

/** The id of the member whom a right code lets in, or the refusal. */
async function byCode(site, mobileNumber, more = {}) {
  const otp = await codeFor(site, mobileNumber);
  const answer = await site.visitor.call('/user/loginWithCode', { mobileNumber, otp, ...more });
  return answer.code ?? (await site.as(answer.data.token).must('/user/info')).id;
}
async function byPassword(site, mobileNumber, password = PASSWORD) {
  const { code, data } = await site.visitor.call('/user/login', { mobileNumber, password });
  return code ?? data.id;
}

test('one code tells a newcomer that there is no account, and then makes one', async ({ site }) => {
  const { mobileNumber, email } = newAccount();
  expect((await site.visitor.call('/user/create', { mobileNumber })).fields).toEqual({
    email: expect.any(String),
    password: expect.any(String),
  });
  const otp = await codeFor(site, mobileNumber);
  const attempt = (path, more) => site.visitor.call(path, { mobileNumber, otp, ...more });
  expect((await attempt('/user/loginWithCode')).code).toBe('NO_ACCOUNT');
  const { data } = await attempt('/user/create', { email: '', password: '' });
  const asha = site.as(data.token);
  await pay(asha);
  expect(await asha.must('/user/info')).toMatchObject({
    email: '',
    hasPassword: false,
    phoneConfirmed: true,
    nextStep: 'details',
  });
  expect((await attempt('/user/loginWithCode')).code).toBe('OTP_INCORRECT');

  const again = { otp: await codeFor(site, mobileNumber), email };
  expect((await attempt('/user/create', again)).code).toBe('MOBILE_TAKEN');
  expect((await attempt('/user/loginWithCode', again)).data.id).toBe(data.id);
  expect(await byPassword(site, mobileNumber)).toBe('WRONG_CREDENTIALS');
});

test('a code opens only an account whose number is confirmed, and no staff account', async ({
  site,
}) => {
  const [asha, meera] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const owner = await staffMember(site, 'owner');
  expect(await byCode(site, owner.mobileNumber)).toBe('NO_ACCOUNT');
  expect(await byCode(site, asha.mobileNumber)).toBe('NUMBER_NOT_CONFIRMED');
  expect(await byCode(site, asha.mobileNumber, { notMine: true })).toBe('NO_ACCOUNT');
  const reset = await site.visitor.call('/user/changeForgotPassword', {
    mobileNumber: asha.mobileNumber,
    otp: await codeFor(site, asha.mobileNumber, 'password'),
    password: 'a stranger chose this',
  });
  expect(reset.code).toBe('NUMBER_NOT_CONFIRMED');

  await asha.must('/user/confirmMobile', { otp: await accountCode(site, asha, 'number') });
  expect(await byCode(site, asha.mobileNumber)).toBe(asha.id);
  const typed = newAccount().mobileNumber;
  await asha.must('/user/changeMobile', { mobileNumber: typed, password: PASSWORD });
  expect(await byCode(site, typed)).toBe('NUMBER_NOT_CONFIRMED');
  expect(await byCode(site, asha.mobileNumber)).toBe('NO_ACCOUNT');

  await owner.must('/admin/user/confirmPhone', { userId: meera.id });
  expect(await byCode(site, meera.mobileNumber)).toBe(meera.id);
  const entered = newAccount().mobileNumber;
  await owner.must('/admin/user/changeMobile', {
    userId: asha.id,
    mobileNumber: entered,
    reason: 'At the counter',
  });
  expect(await byCode(site, entered)).toBe(asha.id);

  const { mobileNumber, email } = newAccount();
  const walkIn = await owner.must('/admin/user/create', { mobileNumber, email });
  expect(await byCode(site, mobileNumber)).toBe(walkIn.id);
  expect((await owner.must('/admin/user/get', { userId: walkIn.id })).member.officeRun).toBe(false);
});

test('a mistyped number goes to its owner, and the one who typed it keeps their account', async ({
  site,
}) => {
  const typist = await member(site, 'unpaid');
  const { mobileNumber } = typist;
  const asha = await joinedByCode(site, mobileNumber);
  expect(await byCode(site, mobileNumber)).toBe(asha.id);
  expect(await byPassword(site, mobileNumber)).toBe(typist.id);
  expect(await typist.must('/user/info')).toMatchObject({
    mobileNumber: null,
    state: 'unpaid',
  });
  expect((await site.mailTo(typist.email)).map(({ text }) => text).join()).toContain(
    'You can still log in with that number',
  );
  const change = (to) =>
    typist.call('/user/changeMobile', { mobileNumber: to, password: PASSWORD });
  expect((await change(mobileNumber)).code).toBe('MOBILE_TAKEN');

  const own = newAccount().mobileNumber;
  await change(own);
  expect(await byPassword(site, own)).toBe(typist.id);
  expect(await byPassword(site, mobileNumber)).toBe('WRONG_CREDENTIALS');
});

test('an account that has paid, or is paying, keeps its number until an owner releases it', async ({
  site,
}) => {
  const [paid, paying] = [await member(site, 'incomplete'), await member(site, 'unpaid')];
  await paying.must('/user/makePayment');
  for (const { mobileNumber } of [paid, paying]) {
    const otp = await codeFor(site, mobileNumber);
    expect(await site.visitor.call('/user/create', { mobileNumber, otp })).toMatchObject({
      code: 'MOBILE_TAKEN',
      data: { message: expect.stringContaining('call our office') },
    });
  }
  const { id: userId, mobileNumber } = paid;
  expect((await paid.must('/user/info')).mobileNumber).toBe(mobileNumber);
  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/user/changeMobile', { userId, reason: 'Not theirs' });
  const asha = await joinedByCode(site, mobileNumber);
  expect(await byCode(site, mobileNumber)).toBe(asha.id);
});

test('a forgotten password is reset by a code, which signs every device out', async ({ site }) => {
  const { mobileNumber, email, password } = newAccount();
  const joining = { mobileNumber, email, password, otp: await codeFor(site, mobileNumber) };
  const { token, id } = await site.visitor.must('/user/create', joining);
  const typed = { mobileNumber, otp: await codeFor(site, mobileNumber, 'password') };
  await site.visitor.must('/user/verifyOtp', typed);
  const reset = (to) => site.visitor.call('/user/changeForgotPassword', { ...typed, password: to });
  expect((await reset('password123')).fields).toHaveProperty('password');
  expect((await reset('a new long phrase')).status).toBe(200);
  expect((await reset('another long phrase')).code).toBe('OTP_INCORRECT');
  expect((await site.as(token).call('/user/info')).status).toBe(401);
  expect(await byPassword(site, mobileNumber, 'a new long phrase')).toBe(id);
});

test('a code stands in for the password until there is one', async ({ site }) => {
  const [asha, meera] = [await joinedByCode(site), await member(site, 'unpaid')];
  const identity = () => accountCode(site, asha, 'identity');
  expect((await asha.call('/user/downloadData')).fields).toHaveProperty('password');
  expect((await asha.call('/user/downloadData', { password: 'x' })).code).toBe('WRONG_PASSWORD');

  const otp = await identity();
  expect((await asha.call('/user/changeEmail', { email: meera.email, otp })).code).toBe(
    'EMAIL_TAKEN',
  );
  await asha.must('/user/changeEmail', { email: 'asha@example.org', otp });
  expect(await site.mailTo('asha@example.org')).toHaveLength(1);
  expect((await asha.call('/user/deleteUserProfile', { otp })).code).toBe('OTP_INCORRECT');

  await asha.must('/user/changePassword', { otp: await identity(), newPassword: PASSWORD });
  expect((await asha.must('/user/info')).hasPassword).toBe(true);
  expect(await byPassword(site, asha.mobileNumber)).toBe(asha.id);
  expect((await asha.call('/user/downloadData', { otp })).code).toBe('PASSWORD_NEEDED');

  const leaver = await joinedByCode(site);
  await leaver.must('/user/deleteUserProfile', {
    otp: await accountCode(site, leaver, 'identity'),
  });
  expect(await byCode(site, leaver.mobileNumber)).toBe('NO_ACCOUNT');
});

test('with no password, a new number needs a code to each phone', async ({ site }) => {
  const [asha, typist] = [await joinedByCode(site), await member(site, 'unpaid')];
  const { mobileNumber } = typist;
  const otp = await accountCode(site, asha, 'identity');
  const numberOtp = await accountCode(site, asha, 'number', mobileNumber);
  const change = (codes) => asha.call('/user/changeMobile', { mobileNumber, ...codes });
  expect((await change({ otp })).fields).toHaveProperty('numberOtp');
  expect((await change({ otp, numberOtp: '99999' })).fields).toHaveProperty('numberOtp');
  expect((await change({ otp: '99999', numberOtp })).fields).toHaveProperty('otp');
  expect((await change({ otp, numberOtp })).data).toMatchObject({
    mobileNumber,
    phoneConfirmed: true,
  });
  expect(await byCode(site, mobileNumber)).toBe(asha.id);
  expect(await byPassword(site, mobileNumber)).toBe(typist.id);
});

test('the badge speaks only of the number that others are given', async ({ site }) => {
  const [she, he] = [await member(site, 'active'), await man(site, 'active')];
  const badge = async () => (await he.must('/user/profile', { userId: she.id })).checks.phone;
  expect(await badge()).toBe(false);
  await she.must('/user/confirmMobile', { otp: await accountCode(site, she, 'number') });
  expect(await badge()).toBe(true);

  const { mobileNumber } = newAccount();
  const numberOtp = await accountCode(site, she, 'number', mobileNumber);
  await she.must('/user/changeMobile', { mobileNumber, numberOtp, password: PASSWORD });
  expect(await badge()).toBe(false);
  expect(await byCode(site, mobileNumber)).toBe(she.id);
});

test('with no email, a new password or number is told to the phone that was there', async ({
  site,
}) => {
  const asha = await joinedByCode(site);
  const alerts = async () =>
    (await site.smsTo(asha.mobileNumber)).filter(({ text }) => text.includes('there is news'));
  const otp = await accountCode(site, asha, 'identity');
  await asha.must('/user/changePassword', { otp, newPassword: PASSWORD });
  expect(await alerts()).toHaveLength(0);

  const password = 'a-New-password-9';
  await asha.must('/user/changePassword', { oldPassword: PASSWORD, newPassword: password });
  expect(await alerts()).toHaveLength(1);

  const signIn = { mobileNumber: asha.mobileNumber, password };
  const { token } = await site.visitor.must('/user/login', signIn);
  const thief = { ...site.as(token), mobileNumber: newAccount().mobileNumber };
  const numberOtp = await accountCode(site, thief, 'number');
  await thief.must('/user/changeMobile', { mobileNumber: thief.mobileNumber, password, numberOtp });
  expect(await alerts()).toHaveLength(2);
});
