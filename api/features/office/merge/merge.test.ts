import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { joinedByCode, signedInByCode } from '#api/testing/by-code.ts';
import { memberWithEverything, unzip } from '#api/testing/member-with-everything.ts';
import { ESSENTIALS, officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { man, member } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

async function merge(owner, { id: userId }, { id: otherUserId }) {
  const { kept, other, merged } = await owner.must('/admin/user/mergePreview', {
    userId,
    otherUserId,
  });
  const versions = { version: kept.version, otherVersion: other.version };
  const answer = await owner.call('/admin/user/merge', { userId, otherUserId, ...versions });
  return { ...answer, previewed: merged };
}

test('all that a record had passes to the kept one, and its number leads there', async ({
  site,
}) => {
  const { she, he, owner, profileNumber } = await memberWithEverything(site);
  const kept = await member(site, 'active');
  const blocked = await man(site, 'active');
  for (const other of [he, blocked]) {
    await other.must('/user/interests/send', { userId: kept.id });
    await kept.must('/user/interests/accept', { userId: other.id });
  }
  await kept.must('/user/messages/send', {
    userId: he.id,
    clientId: 'first',
    text: 'From the kept one',
  });
  await she.must('/user/blocks/add', { userId: blocked.id });
  const [hers, own] = [await she.must('/user/info'), await kept.must('/user/info')];

  const { data: merged, previewed } = await merge(owner, kept, she);
  expect({ ...merged, version: 0, paidUntil: 0 }).toEqual({
    ...previewed,
    version: 0,
    paidUntil: 0,
  });
  const daysLeft = ({ paidUntil }) => (Date.parse(paidUntil) - site.app.now()) / DAY;
  expect(daysLeft(merged)).toBeCloseTo(daysLeft(hers) + daysLeft(own), 1);
  expect(merged.photoDetails.shownPhotos).toEqual([kept.photo, she.photo]);
  expect(merged.phones).toContain(she.mobileNumber);

  const data = JSON.parse((await unzip(kept, '/user/downloadData')).json);
  expect(data).toMatchObject({
    payments: [{}, {}],
    receipts: [{}, {}],
    notes: [{ note: 'her-note-on-a-favourite' }],
    savedSearches: [{ name: 'her-saved-search' }],
    reportsMade: [{ description: 'her-report' }],
    formerProfileNumbers: [profileNumber],
  });
  await he.must('/user/messages/send', { userId: kept.id, clientId: 'first', text: 'After' });
  const { messages } = await he.must('/user/messages', { userId: kept.id });
  expect(messages.map(({ text }) => text).toSorted()).toEqual(
    [
      'After',
      'From the kept one',
      'her-interest-note',
      'her-message',
      'his-message-to-her',
    ].toSorted(),
  );
  expect((await blocked.call('/user/profile', { userId: kept.id })).status).toBe(404);
  expect(await site.app.db('conversations')).toHaveLength(2);

  expect((await she.call('/user/info')).status).toBe(401);
  expect((await site.mailTo(she.email))[0].subject).toContain('are now one');
  expect((await owner.must('/admin/user/get', { userId: she.id })).member.id).toBe(kept.id);
  for (const [who, path] of [
    [owner, '/admin/users'],
    [he, '/user/getProfile'],
  ]) {
    expect((await who.must(path, { fullName: profileNumber })).userData).toMatchObject([
      { id: kept.id },
    ]);
  }
  const { events } = await owner.must('/admin/audit', { profileNumber, action: 'noteAdded' });
  expect(events).toMatchObject([{ member: { id: kept.id } }]);
}, 120_000);

test('a sign-up takes on the listing of its office record, and old numbers are still found', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const listed = await officeProfile(site, { level: 'listed', oldNumber: 'V-12' });
  const repeat = await officeProfile(site, {
    level: 'listed',
    oldNumber: 'V-40',
    userDetails: {
      personalDetails: { ...ESSENTIALS, lastName: 'Saathe' },
      basicDetails: { height: 160 },
    },
  });
  expect((await merge(owner, listed, repeat)).data).toMatchObject({
    paidUntil: listed.paidUntil,
    phones: [listed.mobileNumber, repeat.mobileNumber],
    userDetails: { personalDetails: { lastName: 'Sathe' }, basicDetails: { heightCm: 160 } },
  });

  const signUp = await member(site, 'unpaid');
  expect((await merge(owner, listed, signUp)).code).toBe('CANNOT_MERGE');
  expect((await merge(owner, signUp, signUp)).code).toBe('CANNOT_MERGE');
  await merge(owner, signUp, listed);
  expect(await signUp.must('/user/info')).toMatchObject({
    state: 'active',
    withheld: false,
    contactVisibility: 'acceptedInterests',
  });
  for (const fullName of ['V-12', 'v 40', repeat.mobileNumber, repeat.profileNumber]) {
    expect((await owner.must('/admin/users', { fullName })).userData).toMatchObject([
      { id: signUp.id },
    ]);
  }
});

test('no hold, suspension or withdrawn consent is shed, and nothing unseen is merged', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const other = await officeProfile(site, { level: 'listed' });
  await owner.must('/admin/user/withdrawConsent', { userId: other.id });
  await owner.must('/admin/user/suspend', { userId: other.id, suspended: true, reason: 'Fraud' });
  const kept = await officeProfile(site, { level: 'listed' });
  const hold = { profileNumber: other.profileNumber, reason: 'Police inquiry' };
  await owner.must('/admin/holds/place', hold);
  expect((await merge(owner, kept, other)).code).toBe('CANNOT_MERGE');
  await owner.must('/admin/holds/release', hold);
  const stale = { userId: kept.id, otherUserId: other.id, version: kept.version, otherVersion: 0 };
  expect((await owner.call('/admin/user/merge', stale)).code).toBe('STALE_VERSION');

  expect((await merge(owner, kept, other)).data).toMatchObject({
    suspension: { reason: 'Fraud' },
    officeConsent: 'withdrawn',
    withheld: true,
  });
  const { standing } = await owner.must('/admin/user/consents', { userId: kept.id });
  expect(standing.find(({ purpose }) => purpose === 'candidate').state).toBe('refused');
  expect(await site.app.db('listings')).toEqual([]);
});

test("an introduction's no stands, whichever record had it and whoever said it", async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const listed = (gender) =>
    officeProfile(site, {
      level: 'listed',
      userDetails: { personalDetails: { ...ESSENTIALS, gender } },
    });
  const introductionsOf = async ({ id }) =>
    (await owner.must('/admin/introductions', { userId: id })).introductions;
  async function introduce(to, other, refuser) {
    const pair = { userId: to.id, otherIds: [other.id], how: 'paper' };
    await owner.must('/admin/introductions/create', pair);
    if (!refuser) return;
    const [{ id: introductionId }] = await introductionsOf(to);
    const no = { introductionId, userId: refuser.id, answer: 'no' };
    await owner.must('/admin/introductions/answer', no);
  }
  const [kept, other] = [await listed('Female'), await listed('Female')];
  const men = [await listed('Male'), await listed('Male'), await listed('Male')];
  await introduce(men[0], other, men[0]);
  await introduce(kept, men[0]);
  await introduce(kept, men[1], kept);
  await introduce(other, men[1]);
  await introduce(other, men[2], other);

  await merge(owner, kept, other);
  expect((await introductionsOf(kept)).map(({ stage }) => stage)).toEqual(
    men.map(() => 'declined'),
  );
  expect((await owner.must('/admin/user/matches', { userId: kept.id })).userData).toEqual([]);
});

test('a declined request for photos stays declined', async ({ site }) => {
  const [kept, other] = [await member(site, 'active'), await member(site, 'active')];
  const he = await man(site, 'active');
  for (const she of [kept, other]) {
    await she.must('/user/settings', { photoVisibility: 'onRequest' });
    await he.must('/user/photoRequests/send', { userId: she.id });
    await she.must('/user/photoRequests/answer', { userId: he.id, grant: she === kept });
  }
  expect((await he.request(kept.photo)).status).toBe(200);
  await merge(await officeOwner(site), kept, other);
  expect((await he.request(other.photo)).status).toBe(404);
}, 60_000);

test("a member who lost their number to their own second account gets it back, with that one's choices", async ({
  site,
}) => {
  const first = await member(site, 'unpaid');
  const second = await joinedByCode(site, first.mobileNumber);
  await second.must('/user/settings', { digest: 'off', showViews: false });
  await merge(await officeOwner(site), first, second);
  expect(await (await signedInByCode(site, first.mobileNumber)).must('/user/info')).toMatchObject({
    id: first.id,
    digest: 'off',
    showViews: false,
  });
});
