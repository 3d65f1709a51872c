import { expect, onTestFinished } from 'vitest';
import { MINUTE } from '#shared/domain/calendar.ts';
import { member, newAccount, PASSWORD } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { startTestSite } from '#api/testing/test-site.ts';

const password = 'a-new-Password-7';

async function askForCode(site, { email }) {
  await site.visitor.must('/user/checkEmail', { email });
  const { text } = (await site.mailTo(email)).find(({ subject }) => subject.startsWith('Reset'));
  return { otp: /^Code: (\d+)$/m.exec(text)?.[1], resetToken: /resetToken=(\S+)/.exec(text)[1] };
}

const otherThan = (otp) => String((Number(otp) + 1) % 10_000).padStart(4, '0');
const signsInWith = async (site, { mobileNumber }, tried) =>
  (await site.visitor.call('/user/login', { mobileNumber, password: tried })).status === 200;

test('the code sets a new password once, signs every device out and sends a notice', async ({
  site,
}) => {
  const asha = await member(site, 'unpaid');
  const { email } = asha;
  const { otp, resetToken } = await askForCode(site, asha);
  expect(otp).toHaveLength(4);
  expect(JSON.stringify(await allRows(site)) + site.logs.join('')).not.toContain(resetToken);

  await site.visitor.must('/user/verifyOtp', { email, otp });
  await site.visitor.must('/user/changeForgotPassword', { email, otp, password });
  expect((await asha.call('/user/info')).status).toBe(401);
  expect([
    await signsInWith(site, asha, PASSWORD),
    await signsInWith(site, asha, password),
  ]).toEqual([false, true]);
  expect((await site.mailTo(email))[0].subject).toContain('password was changed');

  for (const proof of [{ email, otp }, { resetToken }]) {
    expect(
      (await site.visitor.call('/user/changeForgotPassword', { ...proof, password })).status,
    ).toBe(400);
  }
});

test("no password is reset without the code, or with another member's", async ({ site }) => {
  const [asha, thief] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const { email } = asha;
  const own = await askForCode(site, thief);
  const reset = (proof) => thief.call('/user/changeForgotPassword', { email, password, ...proof });
  expect((await reset({ otp: own.otp })).code).toBe('OTP_INCORRECT');

  const { otp } = await askForCode(site, asha);
  // That she has passed the first step must not open the second to anyone else.
  await site.visitor.must('/user/verifyOtp', { email, otp });
  const confirmation = (await site.mailTo(email)).find(({ subject }) =>
    subject.startsWith('Confirm'),
  );
  const confirmToken = /token=(\S+)/.exec(confirmation.text)[1];
  for (const proof of [
    {},
    { otp: null },
    { otp: '' },
    { otp: otherThan(otp) },
    { resetToken: confirmToken },
  ]) {
    expect((await reset(proof)).status, JSON.stringify(proof)).toBe(400);
  }
  await reset({ resetToken: own.resetToken });
  expect(await signsInWith(site, asha, PASSWORD)).toBe(true);
});

test('a code and its link last ten minutes, and a newer one replaces them', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const older = await askForCode(site, asha);
  const { otp, resetToken } = await askForCode(site, asha);
  const byLink = (token) =>
    site.visitor.call('/user/changeForgotPassword', { resetToken: token, password });
  expect((await byLink(older.resetToken)).code).toBe('LINK_EXPIRED');

  site.passTime(10 * MINUTE - 1);
  await site.visitor.must('/user/verifyOtp', { email: asha.email, otp });
  site.passTime(1);
  expect((await site.visitor.call('/user/verifyOtp', { email: asha.email, otp })).status).toBe(400);
  expect((await byLink(resetToken)).code).toBe('LINK_EXPIRED');
});

test('five wrong guesses switch codes off until the next sign-in, but not the link', async ({
  site,
}) => {
  const asha = await member(site, 'unpaid');
  const { email } = asha;
  const first = await askForCode(site, asha);
  await Promise.all(
    [1, 2].map(() => site.visitor.call('/user/verifyOtp', { email, otp: otherThan(first.otp) })),
  );
  const { otp } = await askForCode(site, asha);
  const guess = () =>
    site.visitor.call('/user/changeForgotPassword', { email, otp: otherThan(otp), password });
  await Promise.all([guess(), guess()]);
  await site.visitor.must('/user/verifyOtp', { email, otp });
  await guess();
  expect((await site.visitor.call('/user/verifyOtp', { email, otp })).code).toBe('OTP_INCORRECT');

  const { otp: none, resetToken } = await askForCode(site, asha);
  expect(none).toBeUndefined();
  await site.visitor.must('/user/changeForgotPassword', { resetToken, password });
  expect(await signsInWith(site, asha, password)).toBe(true);
  await site.visitor.must('/user/verifyOtp', { email, otp: (await askForCode(site, asha)).otp });
});

test('a code sent as a number keeps its leading zeros', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  let otp;
  do {
    site.passTime(15 * MINUTE);
    ({ otp } = await askForCode(site, asha));
  } while (!otp.startsWith('0'));
  expect(
    (await site.visitor.call('/user/verifyOtp', { email: asha.email, otp: Number(otp) })).status,
  ).toBe(200);
});

test('a known and an unknown address get the same answers, up to the same limit', async ({
  site,
}) => {
  const answersFor = async (email) => {
    const answers = [await site.visitor.call('/user/verifyOtp', { email, otp: '1234' })];
    for (let time = 0; time < 7; time++)
      answers.push(await site.visitor.call('/user/checkEmail', { email }));
    return answers.map(({ text }) => text);
  };
  const known = await answersFor((await member(site, 'unpaid')).email);
  expect(await answersFor('nobody@example.com')).toEqual(known);
  expect(known.at(-1)).toContain('RATE_LIMITED');
  expect(await site.mailTo('nobody@example.com')).toEqual([]);
});

test("over SMTP, in the member's language, and again after the mail server refuses", async () => {
  const smtp = await startSmtpServer();
  const site = await startTestSite({
    SMTP_URL: smtp.url,
    OTP_DIGITS: '6',
    SITE_NAME: 'सोबत, "Pune"',
    MAIL_FROM: 'office@example.com',
  });
  onTestFinished(() => site.close().then(smtp.close));
  const account = newAccount();
  await site.as(undefined, { 'Accept-Language': 'mr' }).must('/user/create', account);
  await site.runJobs();

  smtp.state.refusing = true;
  await site.visitor.must('/user/checkEmail', account);
  await site.runJobs();
  expect(smtp.received).toHaveLength(1);
  expect(site.logs.join('')).toContain('job failed');
  expect(site.logs.join('')).not.toContain(account.email);

  smtp.state.refusing = false;
  site.passTime(5000);
  await site.runJobs();
  const { recipients, mail } = smtp.received[1];
  expect(recipients).toEqual([account.email]);
  expect(mail.from.value).toEqual([{ name: 'सोबत, "Pune"', address: 'office@example.com' }]);
  expect(mail.subject).toBe('सोबत, "Pune" चा पासवर्ड बदला');
  const otp = /^कोड: (\d{6})$/m.exec(mail.text)[1];
  await site.visitor.must('/user/changeForgotPassword', { email: account.email, otp, password });
});

test('a link can be checked without using it up, until it is used', async ({ site }) => {
  const { resetToken } = await askForCode(site, await member(site, 'unpaid'));
  const check = async () => (await site.visitor.call('/user/checkResetLink', { resetToken })).code;
  expect([await check(), await check()]).toEqual([undefined, undefined]);
  await site.visitor.must('/user/changeForgotPassword', { resetToken, password });
  expect(await check()).toBe('LINK_EXPIRED');
});

test('a code that was mailed before codes grew longer still works', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const { otp } = await askForCode(site, asha);
  site.app.config.otpDigits = 6;
  await site.visitor.must('/user/verifyOtp', { email: asha.email, otp });
  const longer = await askForCode(site, asha);
  expect(longer.otp).toHaveLength(6);
  const tail = { email: asha.email, otp: longer.otp.slice(2) };
  const { status } = await site.visitor.call('/user/verifyOtp', tail);
  expect(status === 200).toBe(longer.otp.startsWith('00'));
});
