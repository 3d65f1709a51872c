import sharp from 'sharp';
import { expect } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import { drawSpecimen } from '#api/demo/drawings/specimen.ts';
import { member, newAccount, pay, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { flagsInTexts } from './texts.ts';

const NO_FAMILY = { fatherMobileNumber: null, motherMobileNumber: null };
const portrait = (seed) => drawPortrait({ seed, gender: 'Female', age: 27 });
const card = (seed) =>
  drawSpecimen({
    fullName: 'Specimen Person',
    dateOfBirth: '1999-06-05',
    gender: 'Female',
    portraitSvg: portrait(seed),
    side: 'front',
  });

async function join(site, { photo, document, account = newAccount(), quality = 90, ...details }) {
  const { token, id } = await site.visitor.must('/user/create', account);
  const person = { ...site.as(token), id, account };
  await pay(person);
  const upload = async (type, svg) => {
    const bytes = await sharp(Buffer.from(svg)).jpeg({ quality }).toBuffer();
    return (await person.upload(type, bytes)).data.url;
  };
  await person.must('/user/updateUser', {
    userDetails: sampleDetails({ ...NO_FAMILY, ...details }),
    photoDetails: {
      profilePhoto: await upload('profilePhoto', portrait(photo)),
      adharCard: await upload('document', card(document)),
    },
  });
  await site.runJobs();
  return person;
}

async function flagsOf(staff, { id }) {
  const { lookalikes } = await staff.must('/admin/user/get', { userId: id });
  return lookalikes.map(({ member, banned, likenesses }) => [member.id, banned, ...likenesses]);
}

test('the desk knows a duplicate, a sister, and a banned member who comes back', async ({
  site,
}) => {
  const reviewer = await staffMember(site, 'reviewer');
  const father = { fatherMobileNumber: '9000200002' };
  const asha = await join(site, { photo: 1, document: 1, ...father });
  const sister = await join(site, { photo: 2, document: 2, firstName: 'Meera', ...father });
  const disguised = await join(site, { photo: 1, document: 1, quality: 55, firstName: 'Neha' });
  expect(await flagsOf(reviewer, asha)).toEqual([
    [disguised.id, false, 'sameDocument', 'samePhoto'],
    [sister.id, false, 'sharedFamilyNumber'],
  ]);
  expect(await flagsOf(await staffMember(site, 'support'), asha)).toEqual([]);

  await disguised.must('/user/updateUser', {
    userDetails: sampleDetails({ ...NO_FAMILY, firstName: 'आशा', lastName: 'पाटील' }),
  });
  await reviewer.must('/admin/user/suspend', { userId: asha.id, suspended: true, reason: 'Fraud' });
  const everything = ['sameDocument', 'samePhoto', 'sameNameAndBirthDate'];
  expect(await flagsOf(reviewer, disguised)).toEqual([[asha.id, true, ...everything]]);

  const owner = await staffMember(site, 'owner');
  for (const { id } of [asha, disguised]) await owner.must('/admin/user/delete', { userId: id });
  const back = await join(site, { photo: 1, document: 1, account: asha.account });
  expect(await flagsOf(reviewer, back)).toEqual([
    [
      null,
      true,
      'sameDocument',
      'samePhoto',
      'sameContact',
      'sameNameAndBirthDate',
      'throughAnother',
    ],
    [null, false, 'sameDocument', 'samePhoto', 'sameNameAndBirthDate'],
  ]);
  const { banned_marks } = await allRows(site);
  expect(new Set(banned_marks.map(({ memberId }) => memberId))).toEqual(new Set([1, 3]));
  expect(banned_marks.filter(({ digest }) => !/^[\da-f]{64}$/.test(digest))).toEqual([]);

  site.passTime(366 * DAY);
  await site.runJobs();
  expect(await flagsOf(await staffMember(site, 'reviewer'), back)).toEqual([]);
  const purged = await allRows(site);
  expect(purged.banned_marks).toEqual([]);
  expect(purged.picture_prints.map(({ memberId }) => memberId)).toEqual([2, 2, 4, 4]);
});

test('a document is still recognised after its image is erased', async ({ site }) => {
  const first = await member(site, 'active');
  await member(site, 'pending');
  site.passTime(HOUR);
  await site.runJobs();

  site.passTime(30 * DAY);
  await site.runJobs();
  const reviewer = await staffMember(site, 'reviewer');
  expect(await reviewer.must('/admin/user/get', { userId: first.id })).toMatchObject({
    documentErasedAt: expect.any(String),
    checks: { document: 'unspecified', signedCode: false },
    lookalikes: [{ likenesses: expect.arrayContaining(['sameDocument']) }],
  });
});

test('a number added after approval waits for staff, and again if it changes', async ({ site }) => {
  const she = await member(site, 'active');
  const reviewer = await staffMember(site, 'reviewer');
  const write = (aboutMe) =>
    she.must('/user/updateUser', { userDetails: sampleDetails({ aboutMe }) });
  const listed = async () => (await reviewer.must('/admin/review/texts')).profiles;
  expect(await listed()).toEqual([]);

  await write('संपर्क ९०००० १२३४५');
  const [{ version, ...flagged }] = await listed();
  expect(flagged).toMatchObject({
    member: { id: she.id },
    flags: [{ field: 'personalDetails.aboutMe', kind: 'phone', text: '90000 12345' }],
  });
  expect((await reviewer.must('/admin/review/backlog')).texts.waiting).toBe(1);

  const clear = (seen) =>
    reviewer.call('/admin/review/clearText', { userId: she.id, version: seen });
  expect((await clear(version - 1)).code).toBe('STALE_VERSION');
  await clear(version);
  await write('नमस्कार. संपर्क ९०००० १२३४५');
  expect(await listed()).toEqual([]);

  await write('See example.com/asha');
  const [again] = await listed();
  expect(again.flags).toMatchObject([{ kind: 'link' }]);
  await reviewer.must('/admin/user/edit', {
    userId: she.id,
    version: again.version,
    userDetails: sampleDetails({ aboutMe: 'I like to read.' }),
    reason: 'Took the link out',
  });
  expect(await listed()).toEqual([]);
});

test('flags keep the order in which release 0.3 marked them, so cleared ones stay cleared', () => {
  const details = sampleDetails();
  Object.assign(details.familyDetails, { maternalUncle: '9000012345', nativePlace: '9000054321' });
  expect(flagsInTexts({ details }, []).map(({ field }) => field)).toEqual([
    'familyDetails.nativePlace',
    'familyDetails.maternalUncle',
  ]);
});
