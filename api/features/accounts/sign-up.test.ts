import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { member, newAccount, PASSWORD, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';

const twenty = (make) => Promise.all(Array.from({ length: 20 }, make));
const tally = (answers) => answers.map(({ code }) => code ?? 'OK').toSorted();

test('a new member is signed in, and has to pay next', async ({ site }) => {
  const typed = {
    mobileNumber: '+91 ९०००३ ९९९९९',
    email: ' Asha.K@Example.COM ',
    password: 'गुलमोहर फुलला',
  };
  const { token, id } = await site.visitor.must('/user/create', typed);
  expect(await site.as(token).must('/user/info')).toMatchObject({
    id,
    _id: id,
    mobileNumber: '9000399999',
    email: 'asha.k@example.com',
    status: null,
    nextStep: 'payment',
    paidUntil: null,
    userDetails: null,
    photoDetails: null,
  });
  const login = await site.visitor.call('/user/login', { ...typed, mobileNumber: 9_000_399_999 });
  expect(login.data.id).toBe(id);

  const stored = JSON.stringify(await allRows(site));
  expect(stored).toContain('$argon2id$');
  for (const secret of [token, typed.password]) expect(stored).not.toContain(secret);
});

test('twenty sign-ups at once with one number make one account', async ({ site }) => {
  const { mobileNumber } = newAccount();
  const answers = await twenty(() =>
    site.visitor.call('/user/create', { ...newAccount(), mobileNumber }),
  );
  expect(tally(answers)).toEqual([...Array(19).fill('MOBILE_TAKEN'), 'OK']);
  expect(await site.app.db('members')).toHaveLength(1);
  expect(await site.app.db('member_sessions')).toHaveLength(1);
});

test('twenty sign-ups at once with one address make one account', async ({ site }) => {
  const email = 'mobilenumber@example.com';
  const answers = await twenty(() => site.visitor.call('/user/create', { ...newAccount(), email }));
  expect(tally(answers)).toEqual([...Array(19).fill('EMAIL_TAKEN'), 'OK']);
});

test('a short, common or repeating password is refused', async ({ site }) => {
  for (const password of ['short', 'Password1', '12345678', 'ababababab', 'x'.repeat(129)]) {
    const { fields } = await site.visitor.call('/user/create', { ...newAccount(), password });
    expect(Object.keys(fields), password).toEqual(['password']);
  }
});

test('declarations are recorded, and their absence shows to staff', async ({ site }) => {
  const declarations = { eligible: true, truthful: true };
  await site.visitor.must('/user/create', { ...newAccount(), declarations });
  await site.visitor.must('/user/create', newAccount());
  const { userData } = await (await staffMember(site, 'support')).must('/admin/users');
  expect(userData.map(({ declaredAt }) => declaredAt)).toEqual([null, '2027-03-10T06:30:00.000Z']);
});

test('a wrong password and an unknown number get the same answer', async ({ site }) => {
  const { mobileNumber } = await member(site, 'unpaid');
  const wrong = await site.visitor.call('/user/login', { mobileNumber, password: 'not-the-one' });
  const unknown = await site.visitor.call('/user/login', newAccount());
  expect([wrong.status, wrong.text]).toEqual([401, unknown.text]);
});

test('a guesser is stopped for ten minutes, and the member still gets in from elsewhere', async ({
  onTestFinished,
}) => {
  const site = await startTestSite({ TRUSTED_PROXIES: '1' });
  onTestFinished(() => site.close());
  const { mobileNumber } = await member(site, 'unpaid');
  const from = (address, password) =>
    site
      .as(undefined, { 'X-Forwarded-For': address })
      .call('/user/login', { mobileNumber, password });

  const guesses = await twenty(() => from('192.0.2.1', 'not-the-one'));
  const checked = guesses.filter(({ status }) => status === 401).length;
  expect(checked).toBeLessThanOrEqual(10);
  const stopped = await from('192.0.2.1', PASSWORD);
  expect([stopped.status, stopped.headers.get('Retry-After')]).toEqual([429, '600']);
  for (let time = 0; time < 12; time++)
    expect((await from('192.0.2.2', PASSWORD)).status).toBe(200);

  site.passTime(10 * MINUTE);
  expect((await from('192.0.2.1', PASSWORD)).status).toBe(200);
});

test('a sign-in lasts while it is used, and ends after a month unused or half a year in all', async ({
  site,
}) => {
  const [regular, absent] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  for (let day = 20; day < 180; day += 20) {
    site.passTime(20 * DAY);
    expect((await regular.call('/user/info')).status).toBe(200);
  }
  expect((await absent.call('/user/info')).code).toBe('SIGN_IN_REQUIRED');
  site.passTime(20 * DAY);
  expect((await regular.call('/user/session')).data).toEqual({ member: null });
});
