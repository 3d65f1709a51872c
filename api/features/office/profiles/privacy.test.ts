import { expect } from 'vitest';
import { contracts } from '#shared/contracts/table.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { createLink } from '#api/features/biodata/links.ts';
import { findMember } from '#api/features/members/store.ts';
import { acceptInterest } from '#api/features/relations/interests/commands.ts';
import { unzip } from '#api/testing/member-with-everything.ts';
import { ESSENTIALS, officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { man, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const PRIVATE = /98220 ?\d{5}|2445 ?1234|Tulsi|\b411002\b|sathe@/;

async function linkTo(site, { id }) {
  const { url } = await createLink(site.app, await findMember(site.app, { publicId: id }), null, 7);
  return () => site.visitor.call('/biodata/open', { token: url.split(/[#=/]/).at(-1) });
}

/** These would end the caller's session or hide everyone from them. */
const NOT_SWEPT = ['/user/logout', '/user/married', '/user/deleteUserProfile'];
const HIDING = ['/user/notInterested/add', '/user/blocks/add'];

const MEMBER_CALLS = Object.entries(contracts)
  .filter(([path, { access, upload }]) => {
    const isForMembers = ['anyone', 'member', 'memberOrStaff'].includes(access.who);
    return isForMembers && !upload && !NOT_SWEPT.includes(path) && !path.includes(':');
  })
  .map(([path]) => path);

/**
 * Makes every call that a member can, about this profile wherever a call takes one, so a new call
 * is covered with no edit here. Gives the calls whose answers match `pattern`.
 */
async function callsThatShow(viewer, { id: userId }, pattern) {
  const values = {
    userId,
    userIds: [userId],
    reportedUserId: userId,
    seconds: 0,
    grant: true,
    seq: 1,
    box: 'sent',
    note: 'Words',
    text: 'Words',
    description: 'Words',
    clientId: 'swept',
  };
  const others = MEMBER_CALLS.filter((path) => !HIDING.includes(path));
  const showing = new Set();
  // The second round reads what the first has written, such as the list of blocked members.
  for (const path of [...others, ...HIDING, ...others]) {
    const fields = Object.keys(contracts[path].input?.fields ?? {});
    const input = Object.fromEntries(
      Object.entries(values).filter(([name]) => fields.includes(name)),
    );
    const { code, text } = await viewer.call(path, input);
    if (fields.includes('userId'))
      expect(code, `${path} needs more values`).not.toBe('VALIDATION_FAILED');
    if (pattern.test(text)) showing.add(path);
  }
  if (pattern.test((await unzip(viewer, '/user/downloadData')).json)) showing.add('download');
  return [...showing];
}

test('no call shows a member anything of a profile that lacks consent', async ({ site }) => {
  const owner = await officeOwner(site);
  const [groom, later] = [await man(site, 'active'), await man(site, 'active')];
  const unasked = await officeProfile(site);
  const grounds = { userIds: [unasked.id], documentSeen: 'aadhaar', paidUntil: '2028-03-31' };
  await owner.must('/admin/users/list', grounds);
  const withdrawn = await officeProfile(site, { level: 'listed' });
  for (const path of ['/user/favourites/add', '/user/interests/send', '/user/notInterested/add'])
    await groom.must(path, { userId: withdrawn.id });
  await owner.must('/admin/user/withdrawConsent', { userId: withdrawn.id });
  const traceOf = ({ id, profileNumber }) => new RegExp(`Gauri|Sathe|${id}|${profileNumber}`);

  expect(await callsThatShow(groom, unasked, traceOf(unasked))).toEqual([]);
  expect(await callsThatShow(groom, withdrawn, /Gauri|Sathe/)).toEqual([]);
  // He keeps the profile number of someone he had approached, so that he can report or block them.
  expect(new Set(await callsThatShow(groom, withdrawn, traceOf(withdrawn)))).toEqual(
    new Set(['/user/pastContacts', '/user/blocks', 'download']),
  );

  await owner.must('/admin/users/list', { ...grounds, consent: 'paper' });
  expect(await callsThatShow(later, unasked, traceOf(unasked))).toEqual(
    expect.arrayContaining(['/user/getProfile', '/user/profile', '/user/blocks']),
  );
});

test('without consent a profile reaches no search, match, count, page, link, saved search or digest', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const groom = await man(site, 'active');
  await site.app.db('members').update({ emailConfirmedAt: site.app.now() });
  await groom.must('/user/settings', { digest: 'daily' });
  await groom.must('/user/savedSearches/add', { name: 'Sathe', filters: { fullName: 'Sathe' } });
  await site.runJobs();
  site.passTime(1000);

  const unasked = await officeProfile(site);
  await owner.must('/admin/users/list', {
    userIds: [unasked.id],
    documentSeen: 'aadhaar',
    paidUntil: '2028-03-31',
  });
  expect(
    (await owner.call('/admin/user/update', { userId: unasked.id, status: 'ACTIVE' })).status,
  ).toBe(409);
  const withdrawn = await officeProfile(site, { level: 'listed' });
  await groom.must('/user/favourites/add', { userId: withdrawn.id });
  await owner.must('/admin/user/withdrawConsent', { userId: withdrawn.id, note: 'Father rang' });

  const reached = async () => [
    (await groom.must('/user/getProfile')).count,
    (await groom.must('/user/searchCount')).count,
    (await groom.must('/user/matches')).userData.length,
    (await groom.must('/user/matchCount')).count,
    (await groom.must('/user/favourites')).userData.length,
    (await groom.must('/user/savedSearches')).searches[0].newMatches,
  ];
  async function digestsOfNextDay() {
    // To just past nine in the morning, in India.
    site.passTime(DAY - ((site.app.now() - 3.6 * 3_600_000) % DAY));
    await site.runJobs();
    return (await site.mailTo(groom.email)).filter(({ text }) => /unsubscribe/i.test(text)).length;
  }
  expect(await reached()).toEqual([0, 0, 0, 0, 0, 0]);
  for (const { id: userId } of [unasked, withdrawn]) {
    for (const path of [
      '/user/profile',
      '/user/contact',
      '/user/compatibility',
      '/user/interests/send',
    ]) {
      expect((await groom.call(path, { userId })).status, path).toBe(404);
    }
  }
  const openLink = await linkTo(site, withdrawn);
  expect((await openLink()).status).toBe(404);
  expect(await digestsOfNextDay()).toBe(0);

  const nextDay = await staffMember(site, 'owner');
  await nextDay.must('/admin/user/attest', { userId: withdrawn.id, consent: 'inPerson' });
  expect(await reached()).toEqual([1, 1, 1, 1, 1, 1]);
  expect((await openLink()).status).toBe(200);
  site.passTime(1000);
  await nextDay.must('/admin/users/list', { userIds: [unasked.id], consent: 'paper' });
  expect(await digestsOfNextDay()).toBe(1);
});

test('its numbers and address reach no member until the family agrees, and it has no chat', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const { version } = await owner.must('/admin/site');
  await owner.must('/admin/site/save', { version, supportPhone: '020 2000 0000' });
  const groom = await man(site, 'active');
  const gauri = await officeProfile(site, {
    level: 'listed',
    mobileNumber: '9822012345',
    phones: ['020 2445 1234'],
    email: 'sathe@example.com',
    userDetails: {
      personalDetails: { ...ESSENTIALS, aboutMe: 'Ring 98220 12345 after six' },
      basicDetails: { education: 'M.A.', occupation: 'Teacher, ph. 020-24451234' },
      familyDetails: {
        fatherMobileNumber: '9822054321',
        maternalUncle: 'Mama 24451234',
        nativePlace: '14 Tulsi Baug Lane',
      },
      partnerpreferences: { PPCaste: 'Maratha, 9822012345' },
      addressDetails: { address: '14 Tulsi Baug Lane', pincode: '411002', city: 'Pune' },
    },
  });
  const userId = gauri.id;
  await groom.must('/user/favourites/add', { userId });
  await groom.must('/user/interests/send', { userId });
  await transact(site.app, async (tx) =>
    acceptInterest(
      tx,
      await findMember(tx, { publicId: userId }),
      await findMember(tx, { publicId: groom.id }),
    ),
  );

  const { text: sheet } = await (await linkTo(site, gauri))();
  expect(sheet).toContain('M.A.');
  expect(sheet).not.toMatch(PRIVATE);
  expect(await groom.must('/user/profile', { userId })).toMatchObject({
    officeRun: true,
    contactAccess: 'office',
    photoAccess: 'open',
    userDetails: { basicDetails: { education: 'M.A.' }, addressDetails: { city: 'Pune' } },
  });
  expect(await groom.must('/user/contact', { userId })).toMatchObject({
    office: { phone: '020 2000 0000', profileNumber: gauri.profileNumber },
    revealsLeft: 20,
  });
  const message = { userId, clientId: 'first-message', text: 'Hello' };
  expect((await groom.call('/user/messages/send', message)).code).toBe('NO_CHAT');

  await owner.must('/admin/user/attest', { userId, shareContacts: true });
  expect(await groom.must('/user/contact', { userId })).toMatchObject({
    mobileNumber: '9822012345',
    otherPhones: ['02024451234'],
    fatherMobileNumber: '9822054321',
    address: '14 Tulsi Baug Lane',
    office: null,
  });
  await owner.must('/admin/user/attest', { userId, shareContacts: false });
  expect(await callsThatShow(groom, gauri, PRIVATE)).toEqual([]);
  expect(JSON.stringify(await site.mailTo(groom.email))).not.toMatch(PRIVATE);
});

test('a profile with gaps is filtered, matched and exported by what it has, and gets no letter', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const groom = await man(site, 'active', { gunaMilan: 'yes' });
  await site.runJobs();
  const bare = await officeProfile(site, { level: 'listed', mobileNumber: '020 2445 1234' });
  const fuller = await officeProfile(site, {
    level: 'listed',
    userDetails: {
      personalDetails: { ...ESSENTIALS, caste: 'Maratha' },
      basicDetails: { height: '5.4', rashi: 'Mesha', nakshatra: 'Bharani' },
    },
  });
  const find = async (filters) =>
    (await groom.must('/user/getProfile', filters)).userData.map(({ id }) => id);
  expect(new Set(await find({ age: '25-35' }))).toEqual(new Set([bare.id, fuller.id]));
  for (const filters of [{ caste: 'Maratha' }, { height: '155-170' }, { minPoints: 1 }]) {
    expect(await find(filters)).toEqual([fuller.id]);
  }
  expect((await groom.must('/user/matches')).userData).toHaveLength(2);
  await groom.must('/user/compatibility', { userId: bare.id });
  expect((await owner.call('/admin/users/export', { format: 'csv' })).text).toContain(
    '02024451234',
  );

  await groom.must('/user/interests/send', { userId: bare.id });
  await owner.must('/admin/user/suspend', { userId: bare.id, suspended: true, reason: 'Testing' });
  expect(await site.app.db('jobs').where({ kind: 'mail.letter' })).toEqual([]);
});
