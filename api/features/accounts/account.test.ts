import { expect } from 'vitest';
import { member, newAccount, PASSWORD } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const confirmTokenIn = (mails) => /confirm-email#token=(\S+)/.exec(mails[0].text)[1];
const ANDROID =
  'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36';

async function secondDevice(site, person) {
  const phone = site.as(undefined, { 'User-Agent': ANDROID });
  return site.as((await phone.must('/user/login', person)).token);
}

test('changing the password needs the old one, and signs every device out', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const phone = await secondDevice(site, asha);
  const newPassword = 'another-Good-1';
  const wrong = await asha.call('/user/changePassword', { oldPassword: 'not-it', newPassword });
  expect(wrong).toMatchObject({ status: 400, fields: { oldPassword: 'Password is wrong' } });

  await asha.must('/user/changePassword', { oldPassword: PASSWORD, newPassword });
  for (const device of [asha, phone]) expect((await device.call('/user/info')).status).toBe(401);
  await site.visitor.must('/user/login', { ...asha, password: newPassword });
  expect((await site.mailTo(asha.email)).map(({ subject }) => subject)).toContain(
    'Your Sobat password was changed',
  );
});

test('a new address needs the password and its own confirmation, and the old one is told', async ({
  site,
}) => {
  const [asha, other] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const oldToken = confirmTokenIn(await site.mailTo(asha.email));
  await site.visitor.must('/user/confirmEmail', { token: oldToken });
  expect((await asha.must('/user/info')).emailConfirmed).toBe(true);
  await site.visitor.must('/user/checkEmail', asha);
  const resetToken = /resetToken=(\S+)/.exec((await site.mailTo(asha.email))[0].text)[1];

  const { email } = newAccount();
  const change = (given) => asha.call('/user/changeEmail', { email, password: PASSWORD, ...given });
  expect((await change({ password: 'not-it' })).code).toBe('WRONG_PASSWORD');
  expect((await change({ email: other.email })).code).toBe('EMAIL_TAKEN');
  expect((await change()).data).toMatchObject({ email, emailConfirmed: false });
  expect((await site.mailTo(asha.email))[0].subject).toContain(
    'email address at Sobat was changed',
  );

  // Nothing that went to the old address works any more.
  expect((await site.visitor.call('/user/confirmEmail', { token: oldToken })).code).toBe(
    'LINK_EXPIRED',
  );
  expect(
    (await site.visitor.call('/user/changeForgotPassword', { resetToken, password: PASSWORD }))
      .code,
  ).toBe('LINK_EXPIRED');

  await asha.must('/user/sendEmailConfirmation');
  const tokens = (await site.mailTo(email)).map((mail) => confirmTokenIn([mail]));
  const answers = await Promise.all(
    tokens.map((token) => site.visitor.call('/user/confirmEmail', { token })),
  );
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 400]);
  expect((await asha.must('/user/info')).emailConfirmed).toBe(true);
});

test('a new mobile number signs in, and the old one is free', async ({ site }) => {
  const [asha, other] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const { mobileNumber } = newAccount();
  expect((await asha.call('/user/changeMobile', other)).code).toBe('MOBILE_TAKEN');
  await asha.must('/user/changeMobile', { mobileNumber, password: PASSWORD });
  expect((await site.visitor.must('/user/login', { mobileNumber, password: PASSWORD })).id).toBe(
    asha.id,
  );
  await site.visitor.must('/user/create', { ...newAccount(), mobileNumber: asha.mobileNumber });
});

test("a member sees their devices and signs them out, but not anyone else's", async ({ site }) => {
  const [asha, other] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const [lost, phone] = [await secondDevice(site, asha), await secondDevice(site, asha)];
  const { devices } = await asha.must('/user/devices');
  expect(devices).toMatchObject([
    { browser: 'Chrome', system: 'Android', current: false },
    { current: false },
    { browser: null, current: true },
  ]);
  const statuses = () =>
    Promise.all(
      [asha, lost, phone].map(async (device) => (await device.call('/user/info')).status),
    );

  expect((await other.call('/user/devices/signOut', { deviceId: devices[1].id })).status).toBe(404);
  await asha.must('/user/devices/signOut', { deviceId: devices[1].id });
  expect(await statuses()).toEqual([200, 401, 200]);
  await asha.must('/user/devices/signOut');
  expect(await statuses()).toEqual([200, 401, 401]);
});
