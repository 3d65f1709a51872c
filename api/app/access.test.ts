import { afterAll, beforeAll, expect, test } from 'vitest';
import { contracts } from '#shared/contracts/table.ts';
import { MEMBER_STATES } from '#shared/domain/member-state.ts';
import { ROLES } from '#shared/domain/staff.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';

const HELD = ['locked owner', 'owner with a temporary password'];
const CASHIER = 'reviewer who takes money';
const EVERYONE = ['visitor', 'forger', ...MEMBER_STATES, ...ROLES, CASHIER, ...HELD];
const PAID = ['incomplete', 'pending', 'active', 'rejected'];

/** Written apart from the contracts, so that loosening a rule there fails here. */
const POLICY = [
  [
    EVERYONE,
    `/health /site /openapi.json /places/districts /places/pinCode /user/create /user/login
     /user/session /user/checkEmail /user/verifyOtp /user/changeForgotPassword /user/confirmEmail
     /user/checkResetLink /site/additions /site/words /visitorCount
     /admin/login /admin/session`,
  ],
  [[], '/payment/webhook /sms/report'],
  [EVERYONE, '/user/sendCode /user/loginWithCode'],
  [MEMBER_STATES, '/user/sendAccountCode /user/confirmMobile'],
  [['owner'], '/admin/sms /admin/sms/failures /admin/sms/save'],
  [EVERYONE, '/introductions/open /introductions/answer'],
  [['active'], '/user/introductions /user/introductions/answer'],
  [ROLES, '/admin/drafts /admin/drafts/add /admin/drafts/take'],
  [ROLES, '/admin/drafts/accept /admin/drafts/discard'],
  [
    ROLES,
    `/admin/user/matches /admin/user/compatibility /admin/user/biodata /admin/biodatas
     /admin/introductions /admin/introductions/create /admin/introductions/answer
     /admin/introductions/links /admin/introductions/links/withdraw`,
  ],
  [
    MEMBER_STATES,
    `/user/logout /user/info /user/changePassword /user/changeEmail /user/changeMobile
     /user/removePhoto
     /user/sendEmailConfirmation /user/devices /user/devices/signOut /user/deleteUserProfile
     /user/paymentStatus /user/settings /user/contactViewers /user/blocks /user/blocks/remove`,
  ],
  [['unpaid', ...PAID, 'lapsed'], '/user/makePayment'],
  [PAID, '/user/updateUser /user/preview /upload'],
  [['rejected'], '/user/resubmit'],
  [
    ['pending', 'active'],
    `/user/getProfile /user/searchCount /user/searchHints /user/profile /user/favourites /user/favourites/add
     /user/favourites/remove /user/blocks/add /report/create /user/pastContacts`,
  ],
  [
    ['active'],
    '/user/contact /user/photoRequests /user/photoRequests/send /user/photoRequests/answer',
  ],
  [['pending', 'active'], '/user/notInterested /user/notInterested/add /user/notInterested/remove'],
  [['pending', 'active'], '/user/inbox/wait /user/relationships'],
  [['suspended'], '/user/appeal /user/appealStatus'],
  [[...MEMBER_STATES, ...ROLES], '/files/:id'],
  [[...ROLES, ...HELD], '/admin/logout /admin/lock /admin/unlock'],
  [[...ROLES, 'owner with a temporary password'], '/admin/keepAwake /admin/changePassword'],
  [
    ROLES,
    `/admin/authenticator/start /admin/authenticator/confirm /admin/users /admin/users/ids /admin/user/get
     /admin/user/create /admin/user/confirmPhone /admin/user/addNote /admin/user/history
     /admin/candidatesToAsk /admin/user/edit /admin/user/removePhoto /admin/upload
     /admin/user/attest /admin/user/withdrawConsent /admin/user/duplicates
     /admin/user/married /admin/user/pause
     /admin/review/backlog /admin/decisions /admin/user/getDashboard /admin/dashboard/trends`,
  ],
  [['owner', 'support'], '/admin/payments /admin/users/export /admin/users/exportProgress'],
  [
    ['owner', 'reviewer'],
    `/admin/user/update /admin/user/suspend /admin/review/undo /admin/review/next
     /admin/review/confirm
     /admin/review/claim /admin/review/release /admin/review/photos /admin/reports
     /admin/reports/resolve`,
  ],
  [
    ['owner'],
    `/admin/staff /admin/staff/create /admin/staff/update /admin/staff/reset
     /admin/staff/requireAuthenticator /admin/user/changeEmail /admin/user/changeMobile
     /admin/user/delete /admin/audit /admin/users/list`,
  ],
  [
    ['active'],
    '/user/interests /user/interests/with /user/interests/send /user/interests/accept /user/interests/decline /user/interests/withdraw',
  ],
  [
    ['active'],
    '/user/inbox /user/conversations /user/messages /user/messages/send /user/messages/read',
  ],
  [['owner', 'reviewer'], '/admin/reports/conversation'],
  [MEMBER_STATES, '/user/payments /user/receipt'],
  [['owner', 'support', CASHIER], '/admin/payments/receipt'],
  [['owner'], '/admin/payments/export /admin/payments/refund /admin/payments/keep'],
  [['owner'], '/admin/payments/cancel /admin/plans/save /admin/plans/retire'],
  [['owner', CASHIER], '/admin/payments/record /admin/payments/cashSummary /admin/plans'],
  [['active'], '/user/biodata /user/biodata/save /user/biodata/links/create'],
  [MEMBER_STATES, '/user/biodata/links /user/biodata/links/revoke'],
  [EVERYONE, '/biodata/open'],
  [[...PAID, ...ROLES], '/biodata/read'],
  [['active'], '/user/matches /user/matchCount /user/compatibility'],
  [[...MEMBER_STATES, ...ROLES], '/user/horoscope'],
  [PAID, '/upload/progress /user/document/cover'],
  [['owner', 'reviewer'], '/admin/document/blackOut'],
  [EVERYONE, '/digest/unsubscribe /digest/oneClick'],
  [MEMBER_STATES, '/user/counts /user/notifications /user/notifications/read'],
  [['active'], '/user/visitors'],
  [
    MEMBER_STATES,
    '/user/candidates /user/candidates/add /user/candidates/switch /user/candidates/handOver /user/candidates/handOverLink',
  ],
  [EVERYONE, '/handOver/open /handOver/accept'],
  [
    ['pending', 'active'],
    '/user/savedSearches /user/savedSearches/add /user/savedSearches/open /user/savedSearches/remove /user/notes /user/notes/save',
  ],
  [['pending', 'active', 'rejected', 'lapsed'], '/user/married /user/married/undo'],
  [['owner', 'reviewer'], '/admin/review/texts /admin/review/clearText'],
  [EVERYONE, '/complaint/create /candidate/question /candidate/answer'],
  [
    MEMBER_STATES,
    '/user/consents /user/consents/give /user/consents/withdraw /user/consents/candidateLink',
  ],
  [MEMBER_STATES, '/user/push /user/push/key /user/push/subscribe /user/push/unsubscribe'],
  [MEMBER_STATES, '/user/notices /user/notices/read /user/attention /user/downloadData'],
  [ROLES, '/admin/user/consents'],
  [ROLES, '/admin/today /admin/today/counts /admin/user/calls /admin/user/logCall'],
  [ROLES, '/admin/users/assign /admin/colleagues'],
  [['owner', 'reviewer'], '/admin/user/candidateAnswer /admin/complaints /admin/complaints/close'],
  [['owner'], '/admin/notices /admin/notices/templates /admin/notices/preview /admin/notices/send'],
  [['owner'], '/admin/holds /admin/holds/place /admin/holds/release /admin/holds/evidence'],
  [['owner'], '/admin/backups /admin/backups/ticket /admin/backups/download'],
  [['owner'], '/admin/user/mergePreview /admin/user/merge'],
  [EVERYONE, '/ready'],
  [[], '/metrics'],
  [EVERYONE, '/site/logo /site/icon'],
  [['owner'], '/admin/setup /admin/setup/dismiss /admin/site/words /admin/site/words/save'],
  [['owner'], '/admin/site/stories/save /admin/site/stories/takeDown /admin/site/stories/remove'],
  [['owner'], '/admin/site /admin/site/save /admin/site/logo'],
  [['owner'], '/admin/ownFields/save /admin/castes/save /admin/castes/remove'],
  [
    ['owner'],
    '/admin/jobs /admin/jobs/count /admin/jobs/retry /admin/jobs/retryAll /admin/jobs/discard /admin/jobs/discardGivenUp',
  ],
  [
    ['owner'],
    '/admin/import/check /admin/import/problems /admin/import/run /admin/import/template /admin/imports /admin/import/undo /admin/import/photos/match /admin/import/photos/add /admin/invitations /admin/invitations/emailAll',
  ],
  [ROLES, '/admin/user/invitation /admin/user/inviteByEmail /admin/user/inviteByPhone'],
  [ROLES, '/admin/user/signInCode /admin/confirmations /admin/confirmations/answer'],
  [MEMBER_STATES, '/user/confirmation'],
  [EVERYONE, '/invitation/open /invitation/accept /invitation/signIn'],
];
const allowedOn = Object.fromEntries(
  POLICY.flatMap(([who, paths]) =>
    String(paths)
      .split(/\s+/)
      .map((path) => [path, who]),
  ),
);

let site;
const callers = {};

beforeAll(async () => {
  site = await startTestSite();
  callers.visitor = site.visitor;
  callers.forger = site.as('x'.repeat(43));
  for (const state of MEMBER_STATES) callers[state] = await member(site, state);
  for (const role of ROLES) callers[role] = await staffMember(site, role);

  callers[CASHIER] = await staffMember(site, 'reviewer');
  await callers.owner.must('/admin/staff/update', {
    staffId: callers[CASHIER].id,
    takesMoney: true,
  });
  callers[HELD[0]] = await staffMember(site, 'owner');
  await callers[HELD[0]].must('/admin/lock');
  const newcomer = { name: 'New Owner', mobileNumber: '9000400001', role: 'owner' };
  const { temporaryPassword: password } = await callers.owner.must('/admin/staff/create', newcomer);
  callers[HELD[1]] = site.as(
    (await site.visitor.must('/admin/login', { ...newcomer, password })).token,
  );
});
afterAll(() => site.close());

/** A POST carries a broken body: whoever is let in is stopped there, so nothing changes. */
function knock(caller, path, query = '') {
  const { method } = contracts[path];
  const broken = { headers: { 'Content-Type': 'application/json' }, body: '{' };
  return caller.request(`/api${path}${query}`, { method, ...(method === 'POST' && broken) });
}

test('the policy names every call once', () => {
  const named = POLICY.flatMap(([, paths]) => String(paths).split(/\s+/));
  expect(named.toSorted()).toEqual(Object.keys(contracts).toSorted());
});

test.each(Object.keys(contracts))(
  '%s lets in exactly those whom the policy names',
  async (path) => {
    const letIn = [];
    for (const name of EVERYONE) {
      const { status } = await knock(callers[name], path);
      expect(status, name).toBeLessThan(500);
      if (status !== 401 && status !== 403) letIn.push(name);
    }
    const allowed = allowedOn[path].flatMap((name) =>
      name === 'reviewer' ? [name, CASHIER] : name,
    );
    expect(letIn).toEqual(EVERYONE.filter((name) => allowed.includes(name)));
  },
);

const forTheSignedIn = Object.entries(contracts).filter(
  ([, { access }]) => !['anyone', 'gateway', 'smsGateway', 'monitor'].includes(access.who),
);

test.each(forTheSignedIn)(
  '%s takes a token in the query only if it says so, and never logs it',
  async (path, { queryToken }) => {
    const { token } = callers[allowedOn[path][0]];
    const { status } = await knock(site.visitor, path, `?token=${token}`);
    expect(status === 401).toBe(!queryToken);
    expect(site.logs.join('')).not.toContain(token);
  },
);

test('a refusal says what the member has to do first', async () => {
  const codes = {};
  for (const state of MEMBER_STATES) {
    codes[state] = (await callers[state].call('/user/contact', { userId: 'nobody' })).code;
  }
  expect(codes).toEqual({
    unpaid: 'PAYMENT_REQUIRED',
    incomplete: 'PROFILE_INCOMPLETE',
    pending: 'APPROVAL_REQUIRED',
    active: 'NOT_FOUND',
    rejected: 'PROFILE_REJECTED',
    suspended: 'ACCOUNT_SUSPENDED',
    lapsed: 'PAYMENT_REQUIRED',
  });
});

test("one kind's token in the other's cookie is no sign-in", async () => {
  const asStaff = site.as(undefined, { Cookie: `sobat_staff=${callers.active.token}` });
  const asMember = site.as(undefined, { Cookie: `sobat_member=${callers.owner.token}` });
  expect((await asStaff.call('/admin/users')).status).toBe(401);
  expect((await asMember.call('/user/info')).status).toBe(401);
});
