import { TOTP } from 'otpauth';
import { expect } from 'vitest';
import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { newAccount, PASSWORD, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';

const signIn = (site, { mobileNumber }, more) =>
  site.visitor.call('/admin/login', { mobileNumber, password: PASSWORD, ...more });
const refusalOf = async (staff) => (await staff.call('/admin/users')).code;

async function enrol(site, staff) {
  const { secret } = await staff.must('/admin/authenticator/start');
  const codeNow = () => new TOTP({ secret }).generate({ timestamp: site.app.now() });
  const { recoveryCodes } = await staff.must('/admin/authenticator/confirm', { code: codeNow() });
  return { secret, codeNow, recoveryCodes };
}

test('a newcomer must choose a password, then enrol, before any work', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const given = { name: 'Ravi More', mobileNumber: newAccount().mobileNumber, role: 'reviewer' };
  const { temporaryPassword: oldPassword } = await owner.must('/admin/staff/create', given);
  await owner.must('/admin/staff/requireAuthenticator', { required: true });
  const ravi = site.as((await signIn(site, given, { password: oldPassword })).data.token);
  expect(await refusalOf(ravi)).toBe('PASSWORD_CHANGE_REQUIRED');

  expect(
    (await ravi.call('/admin/changePassword', { oldPassword, newPassword: oldPassword })).status,
  ).toBe(400);
  await ravi.must('/admin/changePassword', { oldPassword, newPassword: PASSWORD });
  expect(await refusalOf(ravi)).toBe('AUTHENTICATOR_REQUIRED');
  const elsewhere = site.as((await signIn(site, given)).data.token);

  await ravi.must('/admin/authenticator/start');
  expect((await ravi.call('/admin/authenticator/confirm', { code: 'abcdef' })).code).toBe(
    'CODE_INCORRECT',
  );
  const { secret, recoveryCodes } = await enrol(site, ravi);
  expect([await refusalOf(ravi), await refusalOf(elsewhere)]).toEqual([
    undefined,
    'SIGN_IN_REQUIRED',
  ]);
  expect((await ravi.call('/admin/authenticator/start')).code).toBe('AUTHENTICATOR_ALREADY_SET');
  const stored = JSON.stringify([await allRows(site), site.logs]);
  for (const each of [secret, oldPassword, recoveryCodes[0]]) expect(stored).not.toContain(each);
});

test('once enrolled, signing in takes a code, and no code works twice', async ({ site }) => {
  const ravi = await staffMember(site, 'reviewer');
  const { codeNow, recoveryCodes } = await enrol(site, ravi);
  const outcome = async (more) => (await signIn(site, ravi, more)).code ?? 'OK';
  expect(await outcome()).toBe('CODE_REQUIRED');
  expect(await outcome({ code: codeNow() })).toBe('CODE_INCORRECT');

  site.passTime(30_000);
  expect(await outcome({ code: codeNow(), password: 'not-the-one' })).toBe('WRONG_CREDENTIALS');
  for (const code of [codeNow(), recoveryCodes[3].toUpperCase()]) {
    expect(new Set(await Promise.all([outcome({ code }), outcome({ code })]))).toEqual(
      new Set(['CODE_INCORRECT', 'OK']),
    );
  }
});

test('knowing the password does not give unlimited tries at the code', async ({ site }) => {
  const ravi = await staffMember(site, 'reviewer');
  await enrol(site, ravi);
  const codes = [];
  for (let time = 0; time < 11; time++)
    codes.push((await signIn(site, ravi, { code: 'aaaa' })).code);
  expect(codes).toEqual([...Array(10).fill('CODE_INCORRECT'), 'RATE_LIMITED']);
});

test('an idle console locks, polling does not keep it awake, and the password opens it', async ({
  site,
}) => {
  const [busy, idle] = [await staffMember(site, 'support'), await staffMember(site, 'support')];
  for (let minute = 0; minute < 20; minute += 5) {
    site.passTime(5 * MINUTE);
    await busy.must('/admin/keepAwake');
    await idle.call('/admin/review/backlog');
    await idle.must('/admin/session');
  }
  expect([await refusalOf(busy), await refusalOf(idle)]).toEqual([undefined, 'CONSOLE_LOCKED']);
  expect((await idle.call('/admin/unlock', { password: 'not-the-one' })).code).toBe(
    'WRONG_PASSWORD',
  );
  expect((await idle.must('/admin/session')).staff.hold).toBe('locked');
  await idle.must('/admin/unlock', { password: PASSWORD });
  expect(await refusalOf(idle)).toBeUndefined();

  site.passTime(12 * HOUR);
  expect(await refusalOf(idle)).toBe('SIGN_IN_REQUIRED');
});

test('a new role, a disabling and a reset each take effect at once, and are recorded', async ({
  site,
}) => {
  const [owner, ravi] = [await staffMember(site, 'owner'), await staffMember(site, 'reviewer')];
  const staffId = ravi.id;
  await enrol(site, ravi);
  await owner.must('/admin/staff/update', { staffId, role: 'support' });
  expect((await ravi.call('/admin/reports')).code).toBe('FORBIDDEN');

  await owner.must('/admin/staff/update', { staffId, disabled: true });
  expect((await signIn(site, ravi)).code).toBe('WRONG_CREDENTIALS');
  await owner.must('/admin/staff/update', { staffId, disabled: false });
  expect(await refusalOf(ravi)).toBe('SIGN_IN_REQUIRED');

  const { temporaryPassword: password } = await owner.must('/admin/staff/reset', { staffId });
  expect((await signIn(site, ravi)).status).toBe(401);
  expect((await signIn(site, ravi, { password })).data.staff).toMatchObject({
    hold: 'mustChangePassword',
    hasAuthenticator: false,
  });
  const { events } = await owner.must('/admin/audit', { staffId: owner.id });
  expect(events.map(({ action }) => action)).toEqual([
    'staffReset',
    'staffEnabled',
    'staffDisabled',
    'staffRoleChanged',
    'staffSignedIn',
  ]);
});

test('the last owner stays, even when two remove each other at once', async ({ site }) => {
  const [first, second] = [await staffMember(site, 'owner'), await staffMember(site, 'owner')];
  const answers = await Promise.all([
    first.call('/admin/staff/update', { staffId: second.id, role: 'support' }),
    second.call('/admin/staff/update', { staffId: first.id, disabled: true }),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  const last = answers[0].status === 200 ? first : second;
  for (const change of [{ disabled: true }, { role: 'reviewer' }]) {
    expect((await last.call('/admin/staff/update', { staffId: last.id, ...change })).code).toBe(
      'LAST_OWNER',
    );
  }
});
