import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { pairOf } from '#api/features/relations/browsing/pairs.ts';
import { addNotification, NotificationRow } from '#api/features/notifications/store.ts';
import { ProfileView, recordVisit, Visit } from '#api/features/relations/browsing/models.ts';
import { approved, approvedMan } from './testing.ts';

const firstName = (profile) => profile?.userDetails.personalDetails.firstName;
const newsOf = async (member) =>
  (await member.must('/user/notifications')).notifications.map(({ kind, from, read }) =>
    [kind, firstName(from), read ? '' : 'unread'].filter(Boolean).join(' '),
  );
const visitorsOf = async (member) =>
  (await member.must('/user/visitors')).visitors.map(({ profile }) => firstName(profile));

test('interests and photo requests are news until they are read, answered or withdrawn', async ({
  site,
}) => {
  const asha = await approved(site, {}, { photoVisibility: 'onRequest' });
  const [nikhil, omkar] = [await approvedMan(site), await approvedMan(site, 'Omkar')];
  const her = { userId: asha.userId };

  await nikhil.must('/user/photoRequests/send', her);
  await nikhil.must('/user/interests/send', her);
  const [newestSeen] = (await asha.must('/user/notifications')).notifications;
  await omkar.must('/user/interests/send', her);
  expect(await asha.must('/user/counts')).toEqual({ notifications: 3, interests: 2, messages: 0 });

  await nikhil.must('/user/notifications/read', { through: newestSeen.id });
  expect((await asha.must('/user/counts')).notifications).toBe(3);
  await asha.must('/user/notifications/read', { through: newestSeen.id });
  expect(await newsOf(asha)).toEqual([
    'interestReceived Omkar unread',
    'interestReceived Nikhil',
    'photosAsked Nikhil',
  ]);

  await omkar.must('/user/interests/withdraw', her);
  await asha.must('/user/photoRequests/answer', { userId: nikhil.userId, grant: true });
  await asha.must('/user/interests/accept', { userId: nikhil.userId });
  await asha.must('/user/messages/send', { userId: nikhil.userId, clientId: 'a', text: 'Hello' });
  expect(await newsOf(asha)).toEqual([]);
  expect(await newsOf(nikhil)).toEqual([
    'interestAccepted Asha unread',
    'photosGranted Asha unread',
  ]);
  expect(await nikhil.must('/user/counts')).toEqual({
    notifications: 2,
    interests: 0,
    messages: 1,
  });
});

test('whoever is hidden, in whatever way, leaves the notifications, counts and visitors', async ({
  site,
}) => {
  const asha = await approved(site);
  const her = { userId: asha.userId };
  const ways = {
    blocked: (him) => asha.must('/user/blocks/add', { userId: him.userId }),
    blocking: (him) => him.must('/user/blocks/add', her),
    paused: (him) => him.must('/user/settings', { paused: true }),
    suspended: (him) => him.change({ suspendedAt: site.app.now() }),
    lapsed: (him) => him.change({ paidUntil: site.app.now() }),
    married: (him) => him.must('/user/married'),
    deleted: (him) => him.must('/user/deleteUserProfile'),
  };
  const traces = async () => {
    const { notifications: unread, interests } = await asha.must('/user/counts');
    return [unread, interests, (await newsOf(asha)).length, (await visitorsOf(asha)).length];
  };

  for (const [way, hide] of Object.entries(ways)) {
    const him = await approvedMan(site);
    await him.must('/user/profile', her);
    await him.must('/user/interests/send', her);
    expect(await traces(), way).toEqual([1, 1, 1, 1]);
    await hide(him);
    expect(await traces(), way).toEqual([0, 0, 0, 0]);
  }

  // Once she has lapsed herself, only the office's news is left.
  await (await approvedMan(site)).must('/user/interests/send', her);
  await asha.change({ paidUntil: site.app.now() });
  await addNotification(site.app, asha.row, { kind: 'membershipEnded', detail: '2027-03-10' });
  expect(await newsOf(asha)).toEqual(['membershipEnded unread']);
});

test('a visit is shown only if the visitor allowed that, both then and now', async ({ site }) => {
  const asha = await approved(site);
  const nikhil = await approvedMan(site);
  const visit = (him) => him.must('/user/profile', { userId: asha.userId });

  // All that the first release kept of a visit.
  await ProfileView.query(site.app.db).insert({
    ...pairOf(nikhil.row, asha.row),
    createdAt: site.app.now(),
  });
  expect(await visitorsOf(asha)).toEqual([]);

  for (const [hidden, shown] of [
    [{ showViews: false }, { showViews: true }],
    [{ paused: true }, { paused: false }],
  ]) {
    await nikhil.must('/user/settings', hidden);
    await visit(nikhil);
    await nikhil.must('/user/settings', shown);
    expect(await visitorsOf(asha)).toEqual([]);
  }

  await visit(nikhil);
  site.passTime(MINUTE);
  await visit(await approvedMan(site, 'Omkar'));
  expect(await visitorsOf(asha)).toEqual(['Omkar', 'Nikhil']);
  site.passTime(MINUTE);
  await visit(nikhil);
  expect(await visitorsOf(asha)).toEqual(['Nikhil', 'Omkar']);
  await nikhil.must('/user/settings', { showViews: false });
  expect(await visitorsOf(asha)).toEqual(['Omkar']);
});

test('long lists come in pages with no one missed, and are swept after 90 days', async ({
  site,
}) => {
  const asha = await approved(site);
  const men = [];
  for (let count = 0; count < 23; count++) {
    const him = await listed(site, { gender: 'Male' });
    await recordVisit(site.app, him, asha.row);
    await addNotification(site.app, asha.row, { kind: 'photosAsked', aboutId: him.id });
    men.unshift(him.publicId);
    if (count % 10 === 0) site.passTime(MINUTE);
  }
  // More hidden news on top than one query reads.
  const paused = await listed(site, { gender: 'Male' }, { pausedAt: 1 });
  const hidden = { memberId: asha.row.id, aboutId: paused.id, createdAt: site.app.now() };
  await NotificationRow.knexTable(site.app.db).insert(
    Array.from({ length: 210 }, (_, topic) => ({
      ...hidden,
      kind: 'newMatches',
      topic: `${topic}`,
    })),
  );

  for (const [path, idsOf] of [
    ['/user/visitors', (page) => page.visitors.map(({ profile }) => profile.id)],
    ['/user/notifications', (page) => page.notifications.map(({ from }) => from.id)],
  ]) {
    const first = await asha.must(path);
    const second = await asha.must(path, { cursor: first.nextCursor });
    expect([idsOf(first), idsOf(second)]).toEqual([men.slice(0, 20), men.slice(20)]);
    expect(second.nextCursor).toBeNull();
    expect((await asha.call(path, { cursor: 'nonsense' })).fields).toHaveProperty('cursor');
  }

  site.passTime(90 * DAY - MINUTE);
  await site.runJobs();
  expect(await Visit.query(site.app.db)).toHaveLength(2);
  expect(await NotificationRow.query(site.app.db).where({ kind: 'photosAsked' })).toHaveLength(2);
});
