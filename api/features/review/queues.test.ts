import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { listed } from '#api/testing/listed.ts';
import { man, member, staffMember, uploadSample } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

async function waiting(site, ...submittedAts) {
  const ids = [];
  for (const submittedAt of submittedAts) {
    ids.push(
      (await listed(site, {}, { status: 'PENDING', approvedAt: null, submittedAt })).publicId,
    );
  }
  return ids;
}

const next = async (staff, skip) =>
  (await staff.must('/admin/review/next', { queue: 'profiles', skip })).case?.member.id;

test('the queue is oldest first, and passes over what another reviewer holds for five minutes', async ({
  site,
}) => {
  const [newest, oldest, middle] = await waiting(site, 3000, 1000, 2000);
  const [ravi, meera] = [
    await staffMember(site, 'reviewer', 'Ravi More'),
    await staffMember(site, 'reviewer'),
  ];
  expect([
    await next(ravi),
    await next(ravi),
    await next(meera),
    await next(ravi, [oldest]),
  ]).toEqual([oldest, oldest, middle, newest]);
  expect(await next(meera, [middle])).toBeUndefined();
  expect((await meera.must('/admin/review/claim', { userId: oldest })).claim).toMatchObject({
    mine: false,
    by: 'Ravi More',
  });

  await meera.must('/admin/review/release', { userId: oldest });
  await ravi.must('/admin/review/release', { userId: newest });
  expect(await next(meera, [middle])).toBe(newest);
  site.passTime(5 * MINUTE);
  expect(await next(meera)).toBe(oldest);
  expect((await meera.must('/admin/review/backlog')).profiles).toEqual({
    waiting: 3,
    oldestAt: '1970-01-01T00:00:01.000Z',
  });
});

test('reviewers who ask at once each get a case of their own', async ({ site }) => {
  const ids = await waiting(site, 1, 2, 3, 4, 5);
  const reviewers = await Promise.all(ids.map(() => staffMember(site, 'reviewer')));
  expect(new Set(await Promise.all(reviewers.map((reviewer) => next(reviewer))))).toEqual(
    new Set(ids),
  );
});

test('a new photo waits for review while the approved one stays up', async ({ site }) => {
  const [asha, nikhil, reviewer] = [
    await member(site, 'active'),
    await man(site, 'active'),
    await staffMember(site, 'reviewer'),
  ];
  const shown = async () =>
    (await nikhil.must('/user/profile', { userId: asha.id })).photoDetails.photos;
  const opens = async (url) => (await nikhil.request(url)).ok;
  const fresh = await uploadSample(asha, 'profilePhoto');
  expect(
    (await asha.must('/user/updateUser', { photoDetails: { profilePhoto: fresh } })).status,
  ).toBe('ACTIVE');
  expect([await shown(), await opens(asha.photo), await opens(fresh)]).toEqual([
    [asha.photo],
    true,
    false,
  ]);

  const queued = await reviewer.must('/admin/review/next', { queue: 'photos' });
  const ruling = { userId: asha.id, version: queued.case.member.version };
  await reviewer.must('/admin/review/photos', ruling);
  expect([await shown(), await opens(asha.photo), await opens(fresh)]).toEqual([
    [fresh],
    false,
    true,
  ]);
  expect((await reviewer.call('/admin/review/photos', ruling)).code).toBe('STALE_VERSION');
  expect(await reviewer.must('/admin/review/next', { queue: 'photos' })).toEqual({
    case: null,
    waiting: 0,
  });
});

test('photos are judged one by one, and approved ones can be reordered or removed at once', async ({
  site,
}) => {
  const [asha, reviewer] = [await member(site, 'active'), await staffMember(site, 'reviewer')];
  const [good, bad] = [
    await uploadSample(asha, 'profilePhoto'),
    await uploadSample(asha, 'profilePhoto'),
  ];
  const choose = async (...photos) =>
    (await asha.must('/user/updateUser', { photoDetails: { photos } })).photoDetails.shownPhotos;
  const turnDown = async (...reject) => {
    const { version } = (await reviewer.must('/admin/user/get', { userId: asha.id })).member;
    return reviewer.call('/admin/review/photos', {
      userId: asha.id,
      version,
      reject,
      note: 'A group photo',
    });
  };

  expect(await choose(bad, asha.photo, good)).toEqual([asha.photo]);
  expect((await turnDown(asha.photo)).status).toBe(400);
  await turnDown(bad);
  expect(await asha.must('/user/info')).toMatchObject({
    photoDetails: { shownPhotos: [asha.photo, good] },
    photoRejection: { reason: 'unsuitablePhoto', note: 'A group photo' },
  });
  site.passTime(MINUTE);
  expect((await site.mailTo(asha.email)).some(({ text }) => text.includes('A group photo'))).toBe(
    true,
  );

  expect(await choose(good, asha.photo)).toEqual([good, asha.photo]);
  expect(await choose(good)).toEqual([good]);
  expect((await reviewer.must('/admin/review/backlog')).photos.waiting).toBe(0);
  await choose(bad);
  await turnDown(bad);
  expect((await asha.must('/user/info')).photoDetails.photos).toEqual([
    { url: good, approved: true },
  ]);
  const seven = { photoDetails: { photos: Array(7).fill(good) } };
  expect((await asha.call('/user/updateUser', seven)).status).toBe(400);
});

test('a decision on photos can be undone too', async ({ site }) => {
  const [asha, reviewer] = [await member(site, 'active'), await staffMember(site, 'reviewer')];
  const fresh = await uploadSample(asha, 'profilePhoto');
  const before = await asha.must('/user/updateUser', { photoDetails: { profilePhoto: fresh } });
  for (const reject of [[], [fresh]]) {
    const { version } = (await reviewer.must('/admin/review/next', { queue: 'photos' })).case
      .member;
    const receipt = await reviewer.must('/admin/review/photos', {
      userId: asha.id,
      version,
      reject,
    });
    await reviewer.must('/admin/review/undo', receipt);
    expect(await asha.must('/user/info')).toEqual(before);
  }
  site.passTime(2 * DAY);
  expect(
    (await site.mailTo(asha.email)).filter(({ subject }) => subject.includes('photo')),
  ).toEqual([]);
  for (const url of [fresh, asha.photo]) expect((await asha.request(url)).status).toBe(200);
});

test('a replaced main photo stays up beside the others, and for good if the new one is refused', async ({
  site,
}) => {
  const [asha, reviewer] = [await member(site, 'pending'), await staffMember(site, 'reviewer')];
  const [second, fresh] = [
    await uploadSample(asha, 'profilePhoto'),
    await uploadSample(asha, 'profilePhoto'),
  ];
  await asha.must('/user/updateUser', { photoDetails: { photos: [asha.photo, second] } });
  await reviewer.must('/admin/user/update', { userId: asha.id, status: 'ACTIVE' });
  const before = (await asha.must('/user/info')).photoDetails;

  const { photoDetails } = await asha.must('/user/updateUser', {
    photoDetails: { profilePhoto: fresh },
  });
  expect(photoDetails).toMatchObject({ profilePhoto: fresh, shownPhotos: [asha.photo, second] });
  const { version } = (await reviewer.must('/admin/user/get', { userId: asha.id })).member;
  await reviewer.must('/admin/review/photos', { userId: asha.id, version, reject: [fresh] });
  expect((await asha.must('/user/info')).photoDetails).toEqual(before);
});

test('signing out gives up the cases that were held', async ({ site }) => {
  const [only] = await waiting(site, 1);
  const [leaving, staying] = [
    await staffMember(site, 'reviewer'),
    await staffMember(site, 'owner'),
  ];
  await next(leaving);
  await leaving.must('/admin/logout');
  expect(await next(staying)).toBe(only);
});
