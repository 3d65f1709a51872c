import { expect } from 'vitest';
import { member, newAccount, PASSWORD, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';

const historyOf = async (staff, { id }) =>
  (await staff.must('/admin/user/history', { userId: id })).events;
const linkIn = (mails) => mails.map(({ text }) => /resetToken=(\S+)/.exec(text)?.[1]).find(Boolean);

test('a walk-in member sets their own password, even after a mistyped address', async ({
  site,
}) => {
  const [support, owner] = [await staffMember(site, 'support'), await staffMember(site, 'owner')];
  const account = newAccount();
  const { id } = await support.must('/admin/user/create', {
    ...account,
    email: 'typo@example.com',
    language: 'hi',
  });
  expect((await site.visitor.call('/user/login', account)).status).toBe(401);
  const strayed = await site.mailTo('typo@example.com');
  expect(strayed[0].subject).toContain('पासवर्ड');

  await owner.must('/admin/user/changeEmail', {
    userId: id,
    email: account.email,
    reason: 'Mistyped',
  });
  const setPassword = (mails) =>
    site.visitor.call('/user/changeForgotPassword', {
      resetToken: linkIn(mails),
      password: PASSWORD,
    });
  expect((await setPassword(strayed)).code).toBe('LINK_EXPIRED');
  expect(await site.mailTo('typo@example.com')).toHaveLength(2);
  await setPassword(await site.mailTo(account.email));
  const { token } = await site.visitor.must('/user/login', account);
  expect(await site.as(token).must('/user/info')).toMatchObject({
    id,
    nextStep: 'payment',
    emailConfirmed: true,
  });
  expect((await historyOf(support, { id })).map(({ action }) => action)).toEqual([
    'invitationAccepted',
    'passwordChanged',
    'emailChanged',
    'walkInRegistered',
  ]);
});

test('a released number is free for its true holder, and the other can be given theirs', async ({
  site,
}) => {
  const [taker, owner] = [await member(site, 'active'), await staffMember(site, 'owner')];
  const userId = taker.id;
  expect(
    (await owner.must('/admin/user/confirmPhone', { userId })).phoneConfirmedAt,
  ).not.toBeNull();
  const released = await owner.must('/admin/user/changeMobile', {
    userId,
    reason: 'Not her number',
  });
  expect(released).toMatchObject({ mobileNumber: null, phoneConfirmedAt: null });
  expect((await taker.call('/user/info')).status).toBe(401);
  expect(
    (await site.mailTo(taker.email)).some(({ subject }) => subject.includes('number was removed')),
  ).toBe(true);
  await site.visitor.must('/user/create', { ...newAccount(), mobileNumber: taker.mobileNumber });

  const { mobileNumber } = newAccount();
  await owner.must('/admin/user/changeMobile', { userId, mobileNumber, reason: 'Her own' });
  expect((await site.visitor.must('/user/login', { mobileNumber, password: PASSWORD })).id).toBe(
    userId,
  );
});

test('an edit is recorded with its reason, keeps the status, and obeys the same rules', async ({
  site,
}) => {
  const [asha, reviewer] = [
    await member(site, 'active'),
    await staffMember(site, 'reviewer', 'Ravi More'),
  ];
  const { version } = (await reviewer.must('/admin/user/get', { userId: asha.id })).member;
  const edit = (changes, reason = 'As on the card') =>
    reviewer.call('/admin/user/edit', {
      userId: asha.id,
      version,
      userDetails: sampleDetails(changes),
      reason,
    });
  expect((await edit({ lastName: 'Patel' }, ' ')).fields).toHaveProperty('reason');
  expect((await edit({ dateOfBirth: '2015-01-01' })).status).toBe(400);
  expect((await edit({ lastName: 'Patel' })).data.status).toBe('ACTIVE');
  expect((await edit({ lastName: 'More' })).code).toBe('STALE_VERSION');
  expect((await historyOf(reviewer, asha))[0]).toMatchObject({
    action: 'detailsEdited',
    actor: { type: 'staff', name: 'Ravi More' },
    detail: { fields: ['personalDetails.lastName'], note: 'As on the card' },
  });
});

test('the timeline tells the whole story, fifty at a time, and the log can be filtered', async ({
  site,
}) => {
  const [asha, owner] = [await member(site, 'active'), await staffMember(site, 'owner')];
  const userId = asha.id;
  for (let call = 1; call <= 50; call++)
    await owner.must('/admin/user/addNote', { userId, note: `Call ${call}` });
  const first = await owner.must('/admin/user/history', { userId });
  expect([first.events.length, first.events[0].detail.note]).toEqual([50, 'Call 50']);
  const rest = await owner.must('/admin/user/history', { userId, cursor: first.nextCursor });
  expect(rest.nextCursor).toBeNull();
  expect(rest.events.map(({ action }) => action).toReversed()).toEqual([
    'signedUp',
    'paymentCompleted',
    'detailsEdited',
    'photosChanged',
    'documentChanged',
    'submitted',
    'approved',
  ]);

  const { profileNumber } = await asha.must('/user/info');
  const found = async (filters) =>
    (await owner.must('/admin/audit', { action: 'approved', ...filters })).events.length;
  expect([
    await found({ profileNumber, to: '2027-03-10' }),
    await found({ from: '2027-03-11' }),
    await found({ staffId: owner.id }),
  ]).toEqual([1, 0, 0]);
});
