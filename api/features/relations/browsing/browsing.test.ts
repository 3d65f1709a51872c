import { expect, onTestFinished } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { listed } from '#api/testing/listed.ts';
import { man, member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startTestSite } from '#api/testing/test-site.ts';

async function women(site, count) {
  const ids = [];
  for (let index = 0; index < count; index++) ids.push((await listed(site)).publicId);
  return ids;
}

test('contacts come one profile at a time, and she and the staff can see who asked', async ({
  site,
}) => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  expect(await nikhil.must('/user/contact', { userId: asha.id })).toEqual({
    mobileNumber: asha.mobileNumber,
    email: asha.email,
    otherPhones: [],
    office: null,
    motherMobileNumber: '9000200001',
    fatherMobileNumber: '9000200002',
    brotherMobileNumber: null,
    sisterMobileNumber: null,
    address: '12 Gulmohar Lane',
    tempAddress: null,
    pincode: '411038',
    revealsLeft: 19,
  });
  expect((await asha.must('/user/contactViewers')).viewers).toMatchObject([{ id: nikhil.id }]);
  const owner = await staffMember(site, 'owner');
  expect((await owner.must('/admin/audit', { action: 'contactRevealed' })).events).toMatchObject([
    { actor: { type: 'member' }, member: { id: asha.id } },
  ]);
});

test("twenty new contacts a day, even when asked for at once, until India's midnight", async ({
  site,
}) => {
  const nikhil = await man(site, 'active');
  const ids = await women(site, 24);
  const reveal = (userId) => nikhil.call('/user/contact', { userId });
  const answers = await Promise.all(ids.map(reveal));
  const refused = ids.filter((_, index) => answers[index].code === 'DAILY_CONTACT_LIMIT');
  expect(refused).toHaveLength(4);
  expect((await reveal(ids.find((id) => !refused.includes(id)))).data.revealsLeft).toBe(0);

  site.passTime(DAY / 2 - 1);
  expect((await reveal(refused[0])).status).toBe(429);
  site.passTime(1);
  expect((await reveal(refused[0])).data.revealsLeft).toBe(19);
});

test('profile pages are limited by the day, and opening one again is free', async () => {
  const site = await startTestSite({ DAILY_PROFILE_PAGES: '2' });
  onTestFinished(() => site.close());
  const nikhil = await man(site, 'active');
  const [a, b, c] = await women(site, 3);
  const open = async (...ids) => {
    const statuses = [];
    for (const userId of ids)
      statuses.push((await nikhil.call('/user/profile', { userId })).status);
    return statuses;
  };
  expect(await open(a, a, b, c, a)).toEqual([200, 200, 200, 429, 200]);
  site.passTime(DAY);
  expect(await open(c, a, b)).toEqual([200, 200, 429]);
});

test('two members can open each other at the same moment', async ({ site }) => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  const answers = await Promise.all(
    ['/user/profile', '/user/contact', '/user/favourites/add'].flatMap((path) => [
      asha.call(path, { userId: nikhil.id }),
      nikhil.call(path, { userId: asha.id }),
    ]),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(200));
});

test('favourites are kept on the server, once each, newest first', async ({ site }) => {
  const nikhil = await man(site, 'pending');
  const [a, b] = await women(site, 2);
  const add = async (userId) => {
    site.passTime(1);
    return (await nikhil.must('/user/favourites/add', { userId })).added;
  };
  expect([await add(b), await add(a), await add(b)]).toEqual([true, true, false]);
  const phone = site.as((await site.visitor.must('/user/login', nikhil)).token);
  expect((await phone.must('/user/favourites')).userData.map(({ id }) => id)).toEqual([a, b]);
  await phone.must('/user/favourites/remove', { userId: a });
  expect((await nikhil.must('/user/getProfile')).userData).toMatchObject([
    { id: b, favourite: true },
    { id: a, favourite: false },
  ]);
});

test('photos on request open to those whom she has granted, for as long as she does', async ({
  site,
}) => {
  const [asha, nikhil, other] = [
    await member(site, 'active'),
    await man(site, 'active'),
    await man(site, 'active'),
  ];
  await asha.must('/user/settings', { photoVisibility: 'onRequest' });
  const seenBy = async (viewer) => {
    const [{ photoAccess, photoDetails }] = (await viewer.must('/user/getProfile')).userData;
    return [
      photoAccess,
      photoDetails !== null,
      (await viewer.request(`${asha.photo}?size=thumb`)).ok,
    ];
  };
  const answer = (grant, userId = nikhil.id) =>
    asha.call('/user/photoRequests/answer', { userId, grant });
  expect(await seenBy(nikhil)).toEqual(['onRequest', false, false]);

  await nikhil.must('/user/photoRequests/send', { userId: asha.id });
  expect(
    (await nikhil.call('/user/photoRequests/answer', { userId: asha.id, grant: true })).status,
  ).toBe(404);
  expect(await seenBy(nikhil)).toEqual(['requested', false, false]);
  expect((await asha.must('/user/photoRequests')).requests).toMatchObject([
    { from: { id: nikhil.id }, answer: 'waiting' },
  ]);
  expect(
    (await site.mailTo(asha.email)).some(({ subject }) => subject.includes('see your photos')),
  ).toBe(true);

  await answer(true);
  expect(await seenBy(nikhil)).toEqual(['open', true, true]);
  expect((await site.mailTo(nikhil.email))[0].text).toContain(`/details?id=${asha.id}`);
  expect((await answer(true, other.id)).status).toBe(404);
  expect(await seenBy(other)).toEqual(['onRequest', false, false]);

  await answer(false);
  await nikhil.must('/user/photoRequests/send', { userId: asha.id });
  expect(await seenBy(nikhil)).toEqual(['requested', false, false]);
  expect((await asha.must('/user/photoRequests')).requests[0].answer).toBe('declined');
});

test('someone whom she cannot see can neither ask for her photos nor use an earlier grant', async ({
  site,
}) => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  const kiran = await member(site, 'active', { gender: 'other' });
  await kiran.must('/user/settings', { lookingFor: ['Female'] });
  await asha.must('/user/settings', { photoVisibility: 'onRequest' });
  expect((await kiran.call('/user/photoRequests/send', { userId: asha.id })).code).toBe(
    'NOT_SHOWN_TO_MEMBER',
  );

  await nikhil.must('/user/photoRequests/send', { userId: asha.id });
  await asha.must('/user/photoRequests/answer', { userId: nikhil.id, grant: true });
  for (const paused of [true, false]) {
    await nikhil.must('/user/settings', { paused });
    expect((await nikhil.request(asha.photo)).ok).toBe(!paused);
    expect((await asha.must('/user/photoRequests')).requests).toHaveLength(paused ? 0 : 1);
  }
});
