import { expect, onTestFinished, test as plainTest } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { accountCode, codeFor, joinedByCode } from '#api/testing/by-code.ts';
import { officeProfile } from '#api/testing/office-profiles.ts';
import { member, PASSWORD, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';

const wrong = (otp) => otp.replace(/\d$/, (digit) => (Number(digit) + 1) % 10);
const login = async (site, mobileNumber, otp) =>
  (await site.visitor.call('/user/loginWithCode', { mobileNumber, otp })).code ?? 'in';

const onNetwork = (site, network) =>
  site.as(undefined, { 'X-Forwarded-For': `203.0.113.${network}` });

async function siteWith(settings) {
  const site = await startTestSite(settings);
  onTestFinished(() => site.close());
  return site;
}

test('known and unknown numbers get the same answers, from the same queries', async ({ site }) => {
  const numbers = [
    (await joinedByCode(site)).mobileNumber,
    (await member(site, 'unpaid')).mobileNumber,
    (await staffMember(site, 'owner')).mobileNumber,
    '9000500001',
  ];
  const seen = [];
  for (const mobileNumber of numbers) {
    const steps = [];
    // No request waits for the gateway, so its queries are all the time that it takes.
    async function record(path, input) {
      const note = ({ sql }) => steps.push(sql);
      site.app.db.on('query', note);
      const { status, text } = await site.visitor.call(path, { mobileNumber, ...input });
      site.app.db.off('query', note);
      steps.push(status, text);
    }
    for (const [purpose, ...paths] of [
      ['signIn', '/user/loginWithCode', '/user/create'],
      ['password', '/user/verifyOtp', '/user/changeForgotPassword'],
    ]) {
      await record('/user/sendCode', { purpose });
      const otp = wrong(await site.smsCode(mobileNumber));
      for (const path of paths) await record(path, { otp, password: PASSWORD });
    }
    seen.push(steps.map((step) => String(step).replaceAll(/trx\d+/g, '')));
  }
  expect(seen[0].filter((step) => step.includes('OTP_INCORRECT'))).toHaveLength(4);
  expect(seen[0].join()).not.toMatch(/`members`/);
  for (const steps of seen) expect(steps).toEqual(seen[0]);
});

test('a code ends with the autofill line, works once, and lasts ten minutes', async ({ site }) => {
  const { mobileNumber } = await joinedByCode(site);
  await site.as(undefined, { 'Accept-Language': 'mr' }).must('/user/sendCode', { mobileNumber });
  const otp = await site.smsCode(mobileNumber);
  expect((await site.smsTo(mobileNumber))[0].text).toBe(
    `Sobat कोड: ${otp}. कोणालाही सांगू नका.\n\n@127.0.0.1 #${otp}`,
  );
  const twice = await Promise.all(
    [otp, Number(otp)].map((each) => login(site, mobileNumber, each)),
  );
  expect(new Set(twice)).toEqual(new Set(['OTP_INCORRECT', 'in']));

  const late = await codeFor(site, mobileNumber);
  site.passTime(10 * MINUTE);
  expect(await login(site, mobileNumber, late)).toBe('OTP_INCORRECT');
});

test('asking again sends the same code, but not within 30 seconds', async ({ site }) => {
  const mobileNumber = '9000500001';
  const first = await codeFor(site, mobileNumber);
  await site.visitor.must('/user/sendCode', { mobileNumber });
  expect(await site.smsTo(mobileNumber)).toHaveLength(1);
  expect(await codeFor(site, mobileNumber)).toBe(first);
  expect(await site.smsTo(mobileNumber)).toHaveLength(2);
});

test('five wrong guesses, across codes and even at once, stop codes for half an hour', async ({
  site,
}) => {
  const asha = await joinedByCode(site);
  const { mobileNumber } = asha;
  for (let guess = 0; guess < 6; guess++) await login(site, mobileNumber, '0000');
  const reset = await codeFor(site, mobileNumber, 'password');
  await site.visitor.call('/user/verifyOtp', { mobileNumber, otp: wrong(reset) });
  const otp = await codeFor(site, mobileNumber);
  const guesses = Array.from({ length: 9 }, () => login(site, mobileNumber, wrong(otp)));
  expect((await Promise.all(guesses)).filter((code) => code === 'OTP_INCORRECT')).toHaveLength(4);
  expect(await login(site, mobileNumber, otp)).toBe('RATE_LIMITED');
  expect((await site.visitor.call('/user/sendCode', { mobileNumber })).code).toBe('RATE_LIMITED');

  const own = await accountCode(site, asha, 'identity');
  await asha.must('/user/changeEmail', { email: 'asha@example.org', otp: own });
  site.passTime(30 * MINUTE);
  expect(await login(site, mobileNumber, await codeFor(site, mobileNumber))).toBe('in');
});

plainTest(
  "a stranger's guesses and requests stop their own network, and not the member's",
  async () => {
    const site = await siteWith({ TRUSTED_PROXIES: '1' });
    const { mobileNumber } = await joinedByCode(site);
    const ask = async (network) => {
      site.passTime(MINUTE);
      return (await onNetwork(site, network).call('/user/sendCode', { mobileNumber })).code;
    };
    const enter = async (network, otp) =>
      (await onNetwork(site, network).call('/user/loginWithCode', { mobileNumber, otp })).code ??
      'in';
    async function guessFrom(networks) {
      const otp = await site.smsCode(mobileNumber);
      for (const network of networks)
        expect(await enter(network, wrong(otp))).toBe('OTP_INCORRECT');
      return otp;
    }

    for (let count = 0; count < 6; count++) await ask(1);
    expect(await ask(1)).toBe('RATE_LIMITED');
    await guessFrom([1, 1, 1, 1, 1]);
    expect(await ask(2)).toBeUndefined();
    const otp = await site.smsCode(mobileNumber);
    expect([await enter(1, otp), await enter(2, otp)]).toEqual(['RATE_LIMITED', 'in']);

    // Many networks get no more guesses at a code, and are stopped together.
    site.passTime(HOUR);
    for (const afterwards of ['OTP_INCORRECT', 'OTP_INCORRECT', 'OTP_INCORRECT', 'RATE_LIMITED']) {
      await ask(2);
      expect(await enter(2, await guessFrom([3, 4, 5, 6, 7]))).toBe(afterwards);
    }
  },
);

test("the end of the day's cap is kept for members, and no answer shows who they are", async ({
  site,
}) => {
  const [asha, typist] = [await joinedByCode(site), await member(site, 'unpaid')];
  const family = await officeProfile(site);
  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/sms/save', { version: 0, dailyCap: 50, countries: [] });
  await site.app.db('sms_days').update({ queued: 44 });
  async function ask({ mobileNumber }) {
    site.passTime(31_000);
    const before = (await site.smsTo(mobileNumber)).length;
    const queries = [];
    const note = ({ sql }) => queries.push(sql);
    site.app.db.on('query', note);
    const { code, data } = await site.visitor.call('/user/sendCode', { mobileNumber });
    site.app.db.off('query', note);
    expect(queries.join()).not.toMatch(/`member/);
    return [code ?? data.membersOnly, (await site.smsTo(mobileNumber)).length - before];
  }
  const stranger = { mobileNumber: '9000500001' };
  expect(await ask(stranger)).toEqual([false, 1]);
  for (const each of [stranger, typist]) expect(await ask(each)).toEqual([true, 0]);
  expect((await typist.call('/user/sendAccountCode', { purpose: 'number' })).code).toBe(
    'SMS_CAP_REACHED',
  );

  for (const sent of [1, 1, 1, 0]) expect(await ask(asha)).toEqual([true, sent]);
  expect(await login(site, asha.mobileNumber, await site.smsCode(asha.mobileNumber))).toBe('in');
  for (const outcome of [
    [true, 1],
    [true, 1],
    ['SMS_CAP_REACHED', 0],
  ])
    expect(await ask(family)).toEqual(outcome);
  expect((await owner.must('/admin/sms')).sent.today).toBe(50);
});

plainTest('a code serves one number, purpose and member, and is nowhere to be read', async () => {
  const site = await siteWith({ OTP_DIGITS: '8' });
  const [asha, other] = [await joinedByCode(site), await joinedByCode(site)];
  const { mobileNumber } = asha;
  const codes = {
    signIn: await codeFor(site, mobileNumber),
    password: await codeFor(site, mobileNumber, 'password'),
    identity: await accountCode(site, asha, 'identity'),
    number: await accountCode(site, asha, 'number'),
    othersNumber: await accountCode(site, other, 'number', mobileNumber),
    othersSignIn: await codeFor(site, other.mobileNumber),
  };
  const uses = {
    signIn: (otp) => site.visitor.call('/user/loginWithCode', { mobileNumber, otp }),
    password: (otp) => site.visitor.call('/user/verifyOtp', { mobileNumber, otp }),
    identity: (otp) => asha.call('/user/downloadData', { otp }),
    number: (otp) => asha.call('/user/confirmMobile', { otp }),
  };
  for (const [purpose, use] of Object.entries(uses)) {
    for (const [name, otp] of Object.entries(codes).filter(([each]) => each !== purpose)) {
      await site.app.db('rate_limits').delete();
      expect((await use(otp)).code, `${name} as ${purpose}`).toBe('OTP_INCORRECT');
    }
    expect((await use(codes[purpose])).status, purpose).toBe(200);
  }

  await site.visitor.must('/user/sendCode', { mobileNumber });
  const stored = JSON.stringify(await allRows(site));
  const queued = await site.smsCode(mobileNumber);
  for (const otp of [queued, ...Object.values(codes)])
    expect(stored + site.logs.join('')).not.toContain(otp);
});

plainTest('codes are capped by number, by network and by day', async () => {
  const site = await siteWith({ TRUSTED_PROXIES: '1' });
  const ask = async (network, mobileNumber) =>
    (await onNetwork(site, network).call('/user/sendCode', { mobileNumber })).code ?? 'sent';
  async function sentOf(network, tries, pause) {
    let sent = 0;
    for (let count = 0; count < tries; count++) {
      site.passTime(pause);
      if ((await ask(network, '9000500001')) === 'sent') sent += 1;
    }
    return sent;
  }
  expect(await sentOf(1, 8, MINUTE)).toBe(6);
  expect(await sentOf(1, 6, HOUR)).toBe(4);
  expect(await sentOf(2, 11, 20 * MINUTE)).toBe(10);
  expect(await sentOf(3, 1, HOUR)).toBe(0);

  site.passTime(DAY);
  for (let count = 100; count < 250; count++) expect(await ask(4, `9000501${count}`)).toBe('sent');
  expect(await ask(4, '9000502000')).toBe('RATE_LIMITED');
  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/sms/save', { version: 0, dailyCap: 150, countries: [] });
  expect(await ask(5, '9000502000')).toBe('SMS_CAP_REACHED');
  expect(await ask(5, '+14695550142')).toBe('NO_SMS_ABROAD');
  site.app.config.sms = null;
  expect(await ask(5, '9000502001')).toBe('NO_SMS');
});
