import { describe, expect } from 'vitest';
import { man, member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

/** Every way in which one member can reach another. */
async function waysToReach(viewer, person) {
  const userId = person.id;
  const { profileNumber } = await person.must('/user/info');
  const finds = async (path, input) => (await viewer.call(path, input)).text.includes(userId);
  const opens = async (path) => (await viewer.call(path, { userId })).status === 200;
  const ways = {
    feed: await finds('/user/getProfile'),
    number: await finds('/user/getProfile', { fullName: profileNumber }),
    page: await opens('/user/profile'),
    contact: await opens('/user/contact'),
    photo: (await viewer.request(person.photo)).ok,
    askPhotos: await opens('/user/photoRequests/send'),
    keep: await opens('/user/favourites/add'),
    favourites: await finds('/user/favourites'),
  };
  return Object.keys(ways).filter((way) => ways[way]);
}
const EVERY_WAY = ['feed', 'number', 'page', 'contact', 'photo', 'askPhotos', 'keep', 'favourites'];

describe('a member cannot be reached in any way', () => {
  test.for(['pending', 'rejected', 'suspended', 'lapsed'])('while %s', async (state, { site }) => {
    expect(await waysToReach(await man(site, 'active'), await member(site, state))).toEqual([]);
  });

  test('by the same gender, whatever the request asks for', async ({ site }) => {
    const [asha, usha] = [await member(site, 'active'), await member(site, 'active')];
    expect(await waysToReach(usha, asha)).toEqual([]);
    expect((await usha.must('/user/getProfile', { gender: 'Female' })).count).toBe(0);
    expect((await usha.call('/user/settings', { lookingFor: ['Female'] })).status).toBe(400);
    const report = { reportedUserId: asha.id, description: 'Probing' };
    expect((await usha.call('/report/create', report)).status).toBe(404);
  });

  test('while paused, blocked or suspended, and can again afterwards', async ({ site }) => {
    const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
    const reviewer = await staffMember(site, 'reviewer');
    const switches = [
      (on) => asha.must('/user/settings', { paused: on }),
      (on) => asha.must(on ? '/user/blocks/add' : '/user/blocks/remove', { userId: nikhil.id }),
      (on) => nikhil.must(on ? '/user/blocks/add' : '/user/blocks/remove', { userId: asha.id }),
      (on) =>
        reviewer.must('/admin/user/suspend', { userId: asha.id, suspended: on, reason: 'Testing' }),
    ];
    for (const hide of switches) {
      expect(await waysToReach(nikhil, asha)).toEqual(EVERY_WAY);
      await hide(true);
      expect(await waysToReach(nikhil, asha)).toEqual([]);
      await hide(false);
    }
  });
});

test('a block can only be lifted by whoever made it, and does not stop a report', async ({
  site,
}) => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  await nikhil.must('/user/contact', { userId: asha.id });
  await nikhil.must('/user/blocks/add', { userId: asha.id });
  await asha.must('/user/blocks/remove', { userId: nikhil.id });
  expect(await waysToReach(asha, nikhil)).toEqual([]);
  expect((await asha.must('/user/blocks')).blocked).toEqual([]);
  expect((await nikhil.must('/user/blocks')).blocked).toMatchObject([
    { id: asha.id, fullName: 'Asha Ramesh Patil' },
  ]);
  expect((await asha.must('/user/contactViewers')).viewers).toMatchObject([
    { id: null, fullName: null },
  ]);
  await asha.must('/report/create', {
    reportedUserId: nikhil.id,
    description: 'He rang and asked for money',
  });
});

test('a member of gender other chooses whom to see, and is shown to those who opt in', async ({
  site,
}) => {
  const kiran = await member(site, 'active', { gender: 'other' });
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  const feedOf = async (viewer) =>
    (await viewer.must('/user/getProfile')).userData.map(({ id }) => id);
  expect(await feedOf(kiran)).toEqual([nikhil.id]);
  await kiran.must('/user/settings', { lookingFor: ['Female', 'other'] });
  expect(await feedOf(kiran)).toEqual([asha.id]);

  expect(await waysToReach(nikhil, kiran)).toEqual([]);
  await nikhil.must('/user/settings', { lookingFor: ['Female', 'other'] });
  expect(await waysToReach(nikhil, kiran)).toEqual(EVERY_WAY);
  expect(await feedOf(nikhil)).toEqual([asha.id, kiran.id]);
});

test('a member who is waiting for review sees summaries alone', async ({ site }) => {
  const [asha, waiting] = [await member(site, 'active'), await man(site, 'pending')];
  expect(await waysToReach(waiting, asha)).toEqual([
    'feed',
    'number',
    'page',
    'keep',
    'favourites',
  ]);
  const page = await waiting.must('/user/profile', { userId: asha.id });
  expect((await waiting.must('/user/getProfile')).userData).toEqual([page]);
  expect(page).toMatchObject({ age: 27, photoDetails: null, photoAccess: 'afterApproval' });
  expect(page.userDetails).toEqual({
    personalDetails: {
      firstName: 'Asha',
      middleName: 'Ramesh',
      lastName: 'Patil',
      fullName: 'Asha Ramesh Patil',
      gender: 'Female',
      marriageStatus: 'Single',
      religion: 'Hindu',
      caste: 'Maratha',
    },
    basicDetails: {
      education: 'B.E.',
      occupation: 'Engineer',
      income: 750_000,
      height: '5.4',
      heightCm: 163,
    },
    familyDetails: {},
    addressDetails: { city: 'Pune', country: null },
    partnerpreferences: {},
  });
});

test('no list or page holds a phone number, an address or a document, or is searched by one', async ({
  site,
}) => {
  const siblings = {
    brotherMobileNumber: '9000200003',
    sisterMobileNumber: '9000200004',
    tempAddress: 'Hostel 9',
  };
  const [asha, nikhil] = [await member(site, 'active', siblings), await man(site, 'active')];
  await nikhil.must('/user/favourites/add', { userId: asha.id });
  await nikhil.must('/user/settings', { photoVisibility: 'onRequest' });
  await asha.must('/user/photoRequests/send', { userId: nikhil.id });
  await asha.must('/user/contact', { userId: nikhil.id });

  for (const path of [
    '/user/getProfile',
    '/user/profile',
    '/user/favourites',
    '/user/photoRequests',
    '/user/contactViewers',
  ]) {
    const { text } = await nikhil.call(path, { userId: asha.id });
    expect(text, path).toContain('Asha');
    for (const secret of [
      asha.mobileNumber,
      asha.email,
      asha.document,
      '900020000',
      'Gulmohar',
      'Hostel',
      '411038',
    ]) {
      expect(text, path).not.toContain(secret);
    }
  }
  for (const fullName of [asha.mobileNumber, asha.email]) {
    expect((await nikhil.must('/user/getProfile', { fullName })).count).toBe(0);
  }
});
