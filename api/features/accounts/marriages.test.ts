import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { test } from '#api/testing/site-per-test.ts';
import { approved, approvedMan } from '#api/features/news/activity/testing.ts';
import { Marriage } from './marriage-model.ts';

test('marrying closes a profile both ways, can be undone, and counts once for good', async ({
  site,
}) => {
  const [asha, nikhil] = [await approved(site), await approvedMan(site)];
  const omkar = await approvedMan(site, 'Omkar');
  await nikhil.must('/user/interests/send', { userId: asha.userId });
  await asha.must('/user/interests/accept', { userId: nikhil.userId });
  const counted = () => Marriage.query(site.app.db).pluck('met');
  const write = (from, { userId }) =>
    from.call('/user/messages/send', { userId, clientId: 'one', text: 'Hello' });

  await Promise.all([1, 2].map(() => asha.must('/user/married', { met: 'elsewhere' })));
  expect(await counted()).toEqual(['elsewhere']);
  expect((await asha.must('/user/info')).married).toBe(true);
  for (const [from, to] of [
    [asha, nikhil],
    [nikhil, asha],
    [asha, omkar],
    [omkar, asha],
  ]) {
    expect((await from.must('/user/getProfile')).userData).toEqual([]);
    for (const path of ['/user/profile', '/user/contact', '/user/interests/send']) {
      expect((await from.call(path, { userId: to.userId })).status, path).toBeGreaterThan(400);
    }
    expect((await write(from, to)).status).toBeGreaterThan(400);
  }

  expect((await asha.must('/user/married/undo')).married).toBe(false);
  expect(await counted()).toEqual([]);
  expect((await write(nikhil, asha)).status).toBe(200);
  expect((await omkar.must('/user/getProfile')).userData).toHaveLength(1);

  await asha.must('/user/married', { met: 'here' });
  const mails = await site.mailTo(asha.row.email);
  expect(mails.filter(({ subject }) => subject.startsWith('Congratulations'))).toHaveLength(1);

  await asha.must('/user/deleteUserProfile');
  site.passTime((site.app.config.keepDeletedDays + 1) * DAY);
  await site.runJobs();
  expect(await site.app.db('sealed_members')).toEqual([]);
  expect(await counted()).toEqual(['here']);
});
