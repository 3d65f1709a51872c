import { expect, onTestFinished } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { member, newAccount, PASSWORD, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { importFile } from '#api/features/import/testing.ts';

const acceptance = (code, email) => ({
  code,
  email,
  password: PASSWORD,
  consents: CONSENT_VERSIONS,
});
const codeIn = ({ text }) => /#code=(\S+)/.exec(text)[1];

test('invitations go by SMTP at their own pace, and one leads to a listed member', async () => {
  const smtp = await startSmtpServer();
  const site = await startTestSite({ SMTP_URL: smtp.url, INVITATIONS_PER_HOUR: '60' });
  onTestFinished(() => site.close().then(smtp.close));
  const mailTo = (to) => smtp.received.findLast(({ recipients }) => recipients[0] === to)?.mail;
  async function after(time) {
    site.passTime(time);
    await site.runJobs();
  }
  const old = await member(site, 'unpaid');
  await importFile(
    site.app,
    `Name,Mobile,Email,Language,Paid till
आशा केळकर,9000500001,asha@example.com,मराठी,31/12/2027
Meera Rao,9000500002,meera@example.com,,`,
  );

  await site.visitor.must('/user/checkEmail', { email: old.email });
  await after(0);
  expect(smtp.received.map(({ mail }) => mail.text).join()).toMatch(/Code: \d{4}/);
  expect(mailTo('asha@example.com').subject).toBe('तुमची नोंदणी आता Sobat वर आहे');
  expect(mailTo('meera@example.com')).toBeUndefined();

  smtp.state.refusing = true;
  await after(MINUTE);
  smtp.state.refusing = false;
  await after(6 * HOUR);
  expect(mailTo('meera@example.com').text).toContain('9000500002');
  expect(site.logs.join('')).not.toContain('meera@');

  const code = codeIn(mailTo('asha@example.com'));
  site.passTime(29 * DAY);
  expect(await site.visitor.must('/invitation/open', { code })).toMatchObject({
    fullName: 'आशा केळकर',
    language: 'mr',
  });
  const accept = acceptance(code, 'asha@example.com');
  const unticked = { ...accept, consents: { ...CONSENT_VERSIONS, profile: undefined } };
  expect((await site.visitor.call('/invitation/accept', unticked)).status).toBe(400);
  const asReset = { resetToken: code, password: PASSWORD };
  expect((await site.visitor.call('/user/changeForgotPassword', asReset)).code).toBe(
    'LINK_EXPIRED',
  );
  const { token, id } = await site.visitor.must('/invitation/accept', accept);
  expect((await site.visitor.call('/invitation/accept', accept)).code).toBe('LINK_EXPIRED');

  const asha = site.as(token);
  const info = await asha.must('/user/info');
  expect(info).toMatchObject({ nextStep: 'details', withheld: false, emailConfirmed: true });
  const photoDetails = {
    profilePhoto: await uploadSample(asha, 'profilePhoto'),
    adharCard: await uploadSample(asha, 'document'),
  };
  expect(
    await asha.must('/user/updateUser', { userDetails: sampleDetails(), photoDetails }),
  ).toMatchObject({ status: 'PENDING', importedDetails: null });
  expect(await site.app.db('listings')).toEqual([]);
  const reviewer = await staffMember(site, 'reviewer');
  await reviewer.must('/admin/user/update', { userId: id, status: 'ACTIVE' });
  expect(await site.app.db('listings')).toMatchObject([{ paidUntil: Date.parse(info.paidUntil) }]);

  site.passTime(2 * DAY);
  const stale = { code: codeIn(mailTo('meera@example.com')) };
  expect((await site.visitor.call('/invitation/open', stale)).code).toBe('LINK_EXPIRED');
}, 120_000);

test('staff invite by phone or again by email, and never once the member has come', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  const support = await staffMember(site, 'support');
  await importFile(
    site.app,
    'Mobile,Email,Language\n9000500001,,hi\n9000500002,b@example.com,',
    false,
  );
  const [byPhone, byEmail] = (await owner.must('/admin/invitations')).invitations.map((each) => ({
    userId: each.member.id,
  }));
  const opens = async (code) =>
    (await site.visitor.call('/invitation/open', { code })).status === 200;

  expect(await owner.must('/admin/invitations/emailAll')).toEqual({ queued: 1 });
  const first = codeIn((await site.mailTo('b@example.com'))[0]);
  expect(await owner.must('/admin/invitations/emailAll')).toEqual({ queued: 0 });
  await support.must('/admin/user/inviteByEmail', byEmail);
  const second = codeIn((await site.mailTo('b@example.com'))[0]);
  expect([await opens(first), await opens(second)]).toEqual([false, true]);
  // "Forgot password" must not be a way around consent.
  await site.visitor.must('/user/checkEmail', { email: 'b@example.com' });
  const third = codeIn((await site.mailTo('b@example.com'))[0]);
  await owner.must('/admin/user/changeEmail', {
    ...byEmail,
    email: 'c@example.com',
    reason: 'Slip',
  });
  const corrected = codeIn((await site.mailTo('c@example.com'))[0]);
  expect([await opens(third), await opens(corrected)]).toEqual([false, true]);

  expect((await support.call('/admin/user/inviteByEmail', byPhone)).code).toBe('NO_EMAIL');
  await owner.must('/admin/user/candidateAnswer', { ...byPhone, grant: true, note: 'By phone' });
  expect((await owner.must('/admin/user/get', byPhone)).member.withheld).toBe(true);
  const { code, message } = await support.must('/admin/user/inviteByPhone', byPhone);
  expect(message).toMatch(new RegExp(`^नमस्ते.*/welcome#code=${code}$`));
  const typed = code.toUpperCase().replaceAll('-', ' ');
  const stranger = newAccount();
  await site.visitor.must('/user/create', stranger);
  const taken = await site.visitor.call('/invitation/accept', acceptance(typed, stranger.email));
  expect(taken.code).toBe('EMAIL_TAKEN');
  await site.visitor.must('/invitation/accept', acceptance(typed, 'a@example.com'));

  const login = { mobileNumber: '9000500001', password: PASSWORD };
  const { token } = await site.visitor.must('/user/login', login);
  expect(await site.as(token).must('/user/info')).toMatchObject({
    email: '',
    emailConfirmed: false,
    nextStep: 'payment',
  });
  expect(await support.must('/admin/user/invitation', byPhone)).toEqual({ invitation: null });
  const again = await support.call('/admin/user/inviteByPhone', byPhone);
  expect(again.code).toBe('NOT_AWAITING_INVITATION');

  const other = await support.must('/admin/user/inviteByPhone', byEmail);
  await site.visitor.must('/invitation/accept', acceptance(other.code, 'd@example.com'));
  expect((await site.mailTo('c@example.com')).map(({ subject }) => subject).join()).toContain(
    'was changed',
  );
  expect(await opens(corrected)).toBe(false);
});
