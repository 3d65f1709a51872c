import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { picture } from '#api/documents/testing/samples.ts';
import { listed } from '#api/testing/listed.ts';
import { ESSENTIALS, officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { man, member, newAccount, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const named = (firstName) => ({ personalDetails: { firstName } });
const read = async (staff, { id }) => (await staff.must('/admin/user/get', { userId: id })).member;
const editAs = async (staff, person, change) =>
  staff.call('/admin/user/edit', {
    userId: person.id,
    version: (await read(staff, person)).version,
    ...change,
  });
const jpeg = () => picture(120, 150).jpeg().toBuffer();

test('a name and any phone number make a profile that blocks no one and is never swept', async ({
  site,
}) => {
  const support = await staffMember(site, 'support');
  const family = newAccount();
  const create = (body) => support.call('/admin/user/create', body);
  const { data: sister } = await create({
    ...family,
    userDetails: named('Gauri'),
    phones: ['020-2445 1234', '+44 20 7946 0018'],
  });
  expect(sister).toMatchObject({
    officeRun: true,
    status: null,
    mobileNumber: family.mobileNumber,
    email: family.email,
    phones: [family.mobileNumber, '02024451234', '+442079460018'],
    userDetails: named('Gauri'),
    listingGaps: ['gender', 'dateOfBirth', 'marriageStatus', 'consent', 'document', 'membership'],
  });
  expect((await create({ ...family, userDetails: named('Omkar') })).status).toBe(200);
  const byFather = { ...named('Isha'), familyDetails: { fatherMobileNumber: '0231 265 4321' } };
  expect((await create({ userDetails: byFather })).data.mobileNumber).toBe('02312654321');
  expect(await site.mailTo(family.email)).toEqual([]);

  const born = (dateOfBirth, more) => ({
    personalDetails: { ...ESSENTIALS, dateOfBirth, ...more },
  });
  const { mobileNumber } = family;
  for (const [body, field] of [
    [{ userDetails: named('Isha') }, 'mobileNumber'],
    [{ mobileNumber }, 'personalDetails.firstName'],
    [{ mobileNumber: '98765', userDetails: named('Isha') }, 'mobileNumber'],
    [
      { mobileNumber, userDetails: born('2008-01-01', { gender: 'Male' }) },
      'personalDetails.dateOfBirth',
    ],
    [
      { mobileNumber, userDetails: born('2012-01-01', { gender: null }) },
      'personalDetails.dateOfBirth',
    ],
    [
      { mobileNumber, userDetails: born('1990-01-01', { marriageStatus: 'Married' }) },
      'personalDetails.marriageStatus',
    ],
  ]) {
    expect(Object.keys((await create(body)).fields ?? {})).toEqual([field]);
  }

  await site.visitor.must('/user/create', family);
  site.passTime(9 * DAY);
  await site.runJobs();
  expect((await (await staffMember(site, 'owner')).must('/admin/users')).total).toBe(3);
});

test('the search box finds an old number, and any phone number on any profile', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const gauri = await officeProfile(site, {
    mobileNumber: '9822012345',
    phones: ['020 2445 1234', '+1 469 555 0142'],
    email: 'sathe@example.com',
    oldNumber: 'वधू-०४१७',
  });
  const online = await listed(site, { motherMobileNumber: '7000055555' });
  const find = async (fullName) =>
    (await owner.must('/admin/users', { fullName })).userData.map(({ id }) => id);
  for (const typed of [
    'वधू 417',
    '417',
    '+91 98220 12345',
    '98220',
    '(020) 24451234',
    '24451234',
    '4695550142',
    'sathe@',
  ]) {
    expect(await find(typed), typed).toEqual([gauri.id]);
  }
  for (const typed of ['70000 55555', '700005'])
    expect(await find(typed), typed).toEqual([online.publicId]);

  await editAs(owner, gauri, { phones: ['9822099999'], oldNumber: 'R/12' });
  expect([await find('9822012345'), await find('417')]).toEqual([[], []]);
  expect([await find('9822099999'), await find('r-12')]).toEqual([[gauri.id], [gauri.id]]);
});

test('support takes a profile all the way to the reviewer, with no photo and no reason', async ({
  site,
}) => {
  const [support, owner] = [await staffMember(site, 'support'), await officeOwner(site)];
  const gauri = await officeProfile(site, { userDetails: named('Gauri') });
  const userId = gauri.id;
  const approval = { mobileNumber: gauri.mobileNumber, status: 'ACTIVE' };
  await support.must('/admin/user/attest', { userId, documentSeen: 'passport' });
  await editAs(support, gauri, {
    userDetails: { personalDetails: ESSENTIALS, basicDetails: { height: '5.4' } },
  });
  const { data } = await editAs(support, gauri, {
    userDetails: { basicDetails: { education: 'M.A.' } },
  });
  expect(data.userDetails.basicDetails).toEqual({
    height: '5.4',
    heightCm: 163,
    education: 'M.A.',
  });
  expect((await owner.call('/admin/user/update', approval)).text).toMatch(
    /No consent.*No membership/,
  );

  expect(await support.must('/admin/user/attest', { userId, consent: 'phone' })).toMatchObject({
    status: 'PENDING',
    documentSeen: 'passport',
    listingGaps: ['membership'],
  });
  await owner.must('/admin/payments/record', { userId, amount: 701, method: 'cash' });
  expect((await support.call('/admin/user/update', approval)).status).toBe(403);
  await owner.must('/admin/user/update', { userId, status: 'REJECT', reason: 'detailsDoubtful' });
  const corrected = await editAs(support, gauri, {
    userDetails: { basicDetails: { education: 'B.A.' } },
  });
  expect(corrected.data.status).toBe('PENDING');
  await owner.must('/admin/user/update', approval);
  const groom = await man(site, 'active');
  expect((await groom.must('/user/profile', { userId })).checks).toMatchObject({
    document: 'passport',
    seenAtOffice: true,
  });

  const cleared = await editAs(support, gauri, {
    userDetails: { personalDetails: { dateOfBirth: null } },
  });
  expect(Object.keys(cleared.fields)).toEqual(['personalDetails.dateOfBirth']);
  const renamed = await editAs(support, gauri, { userDetails: named('Isha') });
  expect(renamed.data).toMatchObject({ status: null, listingGaps: ['document'] });
  expect((await groom.call('/user/profile', { userId })).status).toBe(404);

  await officeProfile(site, { mobileNumber: gauri.mobileNumber });
  expect(Object.keys((await owner.call('/admin/user/update', approval)).fields)).toEqual([
    'userId',
  ]);
});

test("a member's own profile still needs a reviewer, a reason and whole groups", async ({
  site,
}) => {
  const [support, owner] = [await staffMember(site, 'support'), await officeOwner(site)];
  const asha = await member(site, 'active');
  const studied = (education) => ({ userDetails: { basicDetails: { education } } });
  expect((await editAs(support, asha, { ...studied('M.A.'), reason: 'Asked' })).status).toBe(403);
  expect(Object.keys((await editAs(owner, asha, studied('Ph.D.'))).fields)).toEqual(['reason']);
  const emptied = await editAs(owner, asha, { ...studied(null), reason: 'Asked' });
  expect(Object.keys(emptied.fields)).toEqual(['basicDetails.education']);
  expect((await editAs(owner, asha, { email: 'new@example.com' })).code).toBe('NOT_OFFICE_RUN');
  for (const path of ['/admin/user/attest', '/admin/user/withdrawConsent']) {
    expect((await owner.call(path, { userId: asha.id, consent: 'paper' })).code).toBe(
      'NOT_OFFICE_RUN',
    );
  }
});

test("staff attach files: support's photo waits for review, and it cannot open a document", async ({
  site,
}) => {
  const [support, owner] = [await staffMember(site, 'support'), await officeOwner(site)];
  const groom = await man(site, 'active');
  const [gauri, isha] = [await officeProfile(site, { level: 'listed' }), await officeProfile(site)];
  const add = async (staff, { id }, type, fields) =>
    staff.upload(type, await jpeg(), { userId: id, ...fields }, '/admin/upload');

  const waiting = (await add(support, gauri, 'profilePhoto')).data.url;
  const shown = (await add(owner, gauri, 'profilePhoto', { main: 'true' })).data.url;
  expect((await groom.must('/user/profile', { userId: gauri.id })).photoDetails.photos).toEqual([
    shown,
  ]);
  expect([(await groom.request(shown)).status, (await groom.request(waiting)).status]).toEqual([
    200, 404,
  ]);
  expect((await owner.must('/admin/review/backlog')).photos.waiting).toBe(1);

  expect(Object.keys((await add(support, isha, 'document', { side: 'back' })).fields)).toEqual([
    'side',
  ]);
  const { data, text } = await add(support, isha, 'document', { documentType: 'voterId' });
  expect(JSON.parse(text).response_data.url).toBe(data.url);
  expect([
    (await support.request(data.url)).status,
    (await owner.request(data.url)).status,
  ]).toEqual([403, 200]);
  expect((await read(owner, isha)).listingGaps).toEqual(['consent', 'membership']);
  expect((await add(support, { id: 'nobody' }, 'profilePhoto')).status).toBe(404);
});

test('a likely duplicate is told from a brother or sister on the same number', async ({ site }) => {
  const support = await staffMember(site, 'support');
  const father = { familyDetails: { fatherMobileNumber: '020 2445 1234' } };
  const gauri = await officeProfile(site, {
    oldNumber: 'V-0123',
    userDetails: { personalDetails: ESSENTIALS, ...father },
  });
  const { dateOfBirth } = ESSENTIALS;
  const phones = ['+91 20 2445 1234'];
  const found = async (typed) =>
    (await support.must('/admin/user/duplicates', typed)).people.map(
      ({ member: { id }, shared, likely }) => [id, shared.join(), likely],
    );

  for (const [typed, shared, likely] of [
    [{ firstName: 'गौरी', phones }, 'phone', true],
    [{ firstName: 'Gowri', phones }, 'phone', true],
    [{ firstName: 'Omkar', lastName: 'Sathe', phones }, 'phone', false],
    [{ firstName: 'Isha', lastName: 'Sathe', dateOfBirth, phones }, 'phone', false],
    [{ firstName: 'Omkar', oldNumber: 'v १२३' }, 'oldNumber', true],
    [{ firstName: 'गौरी', lastName: 'साठे', dateOfBirth: '12/4/1997' }, 'nameAndBirthDate', true],
  ]) {
    expect(await found(typed), JSON.stringify(typed)).toEqual([[gauri.id, shared, likely]]);
  }
  expect(await found({ ...ESSENTIALS, dateOfBirth: '1997-04-13' })).toEqual([]);
  expect(await found({ ...ESSENTIALS, phones, userId: gauri.id })).toEqual([]);
  expect(await found({})).toEqual([]);

  const nameless = await support.must('/admin/user/create', newAccount());
  expect(await found({ firstName: 'Omkar', phones: [...phones, nameless.mobileNumber] })).toEqual([
    [nameless.id, 'phone', true],
    [gauri.id, 'phone', false],
  ]);
});

test('staff mark a member married or paused, and undo it, under their own name', async ({
  site,
}) => {
  const support = await staffMember(site, 'support');
  const { id: userId } = await officeProfile(site, { level: 'listed' });
  const viewer = await man(site, 'active');
  const isShown = async () => (await viewer.call('/user/profile', { userId })).status === 200;

  for (const [path, flag] of [
    ['/admin/user/married', 'married'],
    ['/admin/user/pause', 'paused'],
  ]) {
    await support.must(path, { userId, [flag]: true, met: 'here' });
    expect((await support.must(path, { userId, [flag]: true })).listingGaps).toEqual([flag]);
    expect(await isShown()).toBe(false);
    await support.must(path, { userId, [flag]: false });
    expect(await isShown()).toBe(true);

    const own = { userId: viewer.id, [flag]: true };
    expect(Object.keys((await support.call(path, own)).fields)).toEqual(['reason']);
    expect((await support.must(path, { ...own, reason: 'He rang' }))[flag]).toBe(true);
    await support.must(path, { ...own, [flag]: false, reason: 'A slip' });
  }
  const { events } = await support.must('/admin/user/history', { userId });
  expect(events.slice(0, 4).map(({ action, actor }) => [action, actor.type])).toEqual(
    ['resumed', 'paused', 'marriageUndone', 'married'].map((action) => [action, 'staff']),
  );
});

test("a candidate's agreement lifts their own refusal, but not the family's withdrawal", async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const person = await officeProfile(site);
  const userId = person.id;
  async function answer(grant) {
    await owner.must('/admin/user/candidateAnswer', { userId, grant, note: 'She rang' });
    const { officeConsent, withheld, status } = await read(owner, person);
    return [officeConsent, withheld, status];
  }

  await answer(false);
  expect(await answer(true)).toEqual([null, true, null]);
  await owner.must('/admin/user/attest', { userId, consent: 'paper', documentSeen: 'passport' });
  expect(await answer(false)).toEqual(['withdrawn', true, null]);
  expect(await answer(true)).toEqual(['paper', false, 'PENDING']);
  await owner.must('/admin/user/withdrawConsent', { userId });
  expect(await answer(true)).toEqual(['withdrawn', true, null]);
});
