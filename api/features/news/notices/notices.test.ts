import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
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
