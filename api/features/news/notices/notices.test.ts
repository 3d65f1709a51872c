import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { insertMember } from '#api/features/members/store.ts';
import { spreadNotice } from './send.ts';

test('a notice reaches each member once, in their language, however often it is sent or spread', async ({
  site,
}) => {
  const [asha, owner] = [await member(site, 'unpaid'), await staffMember(site, 'owner')];
  const others = Array.from({ length: 104 }, (_, index) => ({
    mobileNumber: null,
    email: `reader${index}@example.com`,
    language: index % 2 ? 'hi' : 'mr',
  }));
  await transact(site.app, async (tx) => {
    for (const other of others) await insertMember(tx, other);
  });

  const draft = {
    kind: 'other',
    en: { subject: 'Closed', body: 'For Diwali' },
    hi: { subject: '' },
    mr: { subject: 'बंद', body: 'दिवाळी' },
  };
  expect(await owner.must('/admin/notices/preview', draft)).toEqual({
    members: 105,
    unreached: 0,
    firstUnreached: [],
    wordings: { en: draft.en, hi: draft.en, mr: draft.mr },
  });
  await Promise.all(
    [1, 2].map(() => owner.must('/admin/notices/send', { ...draft, requestKey: 'a' })),
  );
  const latecomer = await member(site, 'unpaid');
  // Two servers that both think that the job is theirs.
  await Promise.all([1, 2].map(() => spreadNotice.run(site.app, 1)));

  const noticesTo = async ({ email }) =>
    (await site.mailTo(email))
      .map(({ subject }) => subject)
      .filter((subject) => !subject.startsWith('Confirm'));
  for (const other of others)
    expect(await noticesTo(other)).toEqual([other.language === 'mr' ? 'बंद' : 'Closed']);
  expect([await noticesTo(asha), await noticesTo(latecomer)]).toEqual([['Closed'], []]);
  expect((await owner.must('/admin/notices')).notices).toMatchObject([
    { total: 105, queued: 105, finished: true },
  ]);

  expect((await latecomer.must('/user/notices')).notices).toEqual([]);
  expect((await asha.must('/user/attention')).notices).toBe(1);
  const [notice] = (await asha.must('/user/notices', { language: 'mr' })).notices;
  expect(notice).toMatchObject({ ...draft.mr, read: false });
  await asha.must('/user/notices/read', { noticeId: notice.id });
  expect((await asha.must('/user/attention')).notices).toBe(0);
});

test('a notice to a selection reaches only those, and names whom it cannot reach', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const [asha, unticked, leaving] = [
    await member(site, 'unpaid'),
    await member(site, 'unpaid'),
    await member(site, 'unpaid'),
  ];
  const atDesk = await officeProfile(site, {
    mobileNumber: '020 2445 1234',
    email: 'sathe@example.com',
  });
  const other = await officeProfile(site);
  const { reminderDueAt } = await owner.must('/admin/notices');
  site.passTime(1000);
  const draft = { kind: 'rules', en: { subject: 'Meet', body: 'On Sunday' } };
  const to = { filters: {}, exceptIds: [unticked.id, other.id] };

  expect(await owner.must('/admin/notices/preview', { ...draft, to })).toMatchObject({
    members: 2,
    unreached: 1,
    firstUnreached: [{ id: atDesk.id, phone: '02024451234' }],
  });
  // An empty selection must not be taken for everyone.
  expect((await owner.call('/admin/notices/send', { ...draft, to: {} })).status).toBe(400);
  const send = () => owner.must('/admin/notices/send', { ...draft, to, requestKey: 'a' });
  const sent = await send();
  await owner.must('/admin/user/delete', { userId: leaving.id, reason: 'Asked to' });
  expect(await send()).toEqual({ id: sent.id, members: 2, unreached: 1 });

  const letters = async (email) =>
    (await site.mailTo(email)).filter(({ subject }) => subject === 'Meet').length;
  const shown = async (reader) => (await reader.must('/user/notices')).notices.length;
  expect([await letters(asha.email), await shown(asha)]).toEqual([1, 1]);
  expect([await letters(unticked.email), await shown(unticked)]).toEqual([0, 0]);
  expect(await letters(atDesk.email)).toBe(0);
  expect((await unticked.call('/user/notices/read', { noticeId: sent.id })).status).toBe(404);
  expect(await owner.must('/admin/notices')).toMatchObject({
    notices: [{ toSelection: true, unreached: 1, finished: true }],
    reminderDueAt,
  });

  const toAll = await owner.must('/admin/notices/send', draft);
  expect(toAll).toMatchObject({ members: 2, unreached: 2 });
  await officeProfile(site);
  const toRing = async ({ id: notice }) =>
    (await owner.must('/admin/users/ids', { filters: { notice, hasSignIn: false } })).userIds;
  expect([await toRing(sent), await toRing(toAll)]).toEqual([[atDesk.id], [atDesk.id, other.id]]);
});

test('the reminder falls due each quarter, and a template goes out only when it is whole', async ({
  site,
}) => {
  const asha = await member(site, 'incomplete');
  site.passTime(90 * DAY);
  const owner = await staffMember(site, 'owner');
  const send = (notice) => owner.call('/admin/notices/send', notice);
  const { rules, breach } = await owner.must('/admin/notices/templates');

  expect((await send({ kind: 'other' })).code).toBe('NOTICE_EMPTY');
  expect(Object.keys((await send({ kind: 'other', hi: { body: 'कुछ' } })).fields)).toEqual([
    'hi.subject',
  ]);
  expect(Object.keys((await send({ kind: 'breach', ...breach })).fields)).toEqual([
    'en.body',
    'hi.body',
    'mr.body',
  ]);
  expect(await owner.must('/admin/notices')).toMatchObject({ notices: [], reminderDue: true });

  await send({ kind: 'rules', ...rules });
  expect(await owner.must('/admin/notices')).toMatchObject({
    reminderDue: false,
    reminderDueAt: '2027-09-06T06:30:00.000Z',
  });
  expect((await site.mailTo(asha.email))[0].text).toContain(`${site.url}/terms`);
});
