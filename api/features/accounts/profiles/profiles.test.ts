import { expect, onTestFinished } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { man, member, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startTestSite } from '#api/testing/test-site.ts';

const save = (person, changes) =>
  person.call('/user/updateUser', { userDetails: sampleDetails(changes) });

test('each section saves alone, and the server says what comes next', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  const steps = [];
  const send = async (body) => {
    const { nextStep, status } = await asha.must('/user/updateUser', body);
    steps.push(`${nextStep} ${status}`);
  };
  for (const [group, fields] of Object.entries(sampleDetails()))
    await send({ userDetails: { [group]: fields } });
  await send({ photoDetails: { profilePhoto: await uploadSample(asha, 'profilePhoto') } });
  await send({ photoDetails: { adharCard: site.url + (await uploadSample(asha, 'document')) } });
  expect(steps).toEqual([
    ...Array(3).fill('details null'),
    'photos null',
    'photos null',
    'done PENDING',
  ]);
});

test('what people type is read back clean', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  await save(asha, {
    firstName: '\u200E आशा\u00A0',
    middleName: null,
    lastName: "D'Souza",
    dateOfBirth: '५ जून १९९५',
    timeOfBirth: '6.30 PM',
    gender: 'female',
    bloodGroup: 'b+',
    income: '₹ 7,50,000/-',
    height: '5.10',
    weight: '६२ किलो',
    motherMobileNumber: '090002-00001',
    numOfBrothers: 2,
    pincode: 411_038,
    state: 'maharashtra',
    aboutMe: '<b>Two</b>\r\nlines 🌼',
  });
  expect(await asha.must('/user/info')).toMatchObject({
    age: 31,
    userDetails: {
      personalDetails: {
        fullName: "आशा D'Souza",
        middleName: null,
        dateOfBirth: '1995-06-05',
        timeOfBirth: '18:30',
        gender: 'Female',
        bloodGroup: 'B+',
        aboutMe: '<b>Two</b>\nlines 🌼',
      },
      basicDetails: { income: 750_000, height: '5.10', heightCm: 178, weight: 62, rashi: null },
      familyDetails: { motherMobileNumber: '9000200001', numOfBrothers: '2' },
      addressDetails: { pincode: '411038', state: 'Maharashtra' },
    },
  });
});

test('what was read can be sent back unchanged', async ({ site }) => {
  const asha = await member(site, 'active', { height: '164 cm' });
  const before = await asha.must('/user/info');
  expect(await asha.must('/user/updateUser', before)).toEqual(before);
});

test('a call saves all that it carries or nothing, and names each bad field', async ({ site }) => {
  const asha = await member(site, 'active');
  const before = await asha.must('/user/info');
  const bad = {
    city: 'Nashik',
    firstName: '.',
    height: '5.12',
    income: '7.5',
    caste: '',
    marriageStatus: 'Married',
  };
  const { status, fields } = await save(asha, bad);
  expect(status).toBe(400);
  expect(Object.keys(fields).toSorted()).toEqual([
    'basicDetails.height',
    'basicDetails.income',
    'personalDetails.caste',
    'personalDetails.firstName',
    'personalDetails.marriageStatus',
  ]);
  const withBadFile = {
    userDetails: sampleDetails({ city: 'Nashik' }),
    photoDetails: { profilePhoto: 'https://example.com/a.jpg' },
  };
  expect((await asha.call('/user/updateUser', withBadFile)).status).toBe(400);
  expect((await asha.call('/user/updateUser', {})).status).toBe(400);
  expect(await asha.must('/user/info')).toEqual(before);
});

test('an optional field keeps its value when left out, and is cleared by null or blank', async ({
  site,
}) => {
  const asha = await member(site, 'incomplete');
  await save(asha, { gotra: 'Kashyap', devak: 'Kalamb', kuldaivat: 'Jotiba' });
  const { data } = await save(asha, { devak: null, kuldaivat: ' ' });
  expect(data.userDetails.familyDetails).toMatchObject({
    gotra: 'Kashyap',
    devak: null,
    kuldaivat: null,
  });
});

test("the minimum age goes by gender and by India's day", async ({ site }) => {
  const person = await member(site, 'incomplete');
  const problem = async (gender, dateOfBirth) =>
    (await save(person, { gender, dateOfBirth })).fields?.['personalDetails.dateOfBirth'];
  expect(await problem('Female', '2009-03-10')).toBeUndefined();
  expect(await problem('Female', '2009-03-11')).toContain('at least 18');
  expect(await problem('Male', '2006-03-11')).toContain('at least 21');
  expect(await problem('other', '2006-03-11')).toContain('at least 21');
  expect(await problem('Female', '2027-03-11')).toContain('future');
  site.passTime(DAY / 2);
  expect(await problem('Male', '2006-03-11')).toBeUndefined();
});

test('the operator can raise the minimum age', async () => {
  const site = await startTestSite({ MIN_AGE_FEMALE: '21' });
  onTestFinished(() => site.close());
  const { fields } = await save(await member(site, 'incomplete'), { dateOfBirth: '2008-01-01' });
  expect(fields['personalDetails.dateOfBirth']).toContain('at least 21');
});

test('no member can approve themselves, or set their own age or subscription', async ({ site }) => {
  const asha = await member(site, 'pending');
  const before = await asha.must('/user/info');
  const wishes = {
    status: 'ACTIVE',
    age: 21,
    paidUntil: '2040-01-01',
    shownPhotos: [asha.photo],
    role: 'owner',
  };
  const userDetails = { ...sampleDetails(), ...wishes };
  await asha.must('/user/updateUser', { ...wishes, userDetails, photoDetails: wishes });
  expect(
    (await asha.call('/admin/user/update', { mobileNumber: asha.mobileNumber, status: 'ACTIVE' }))
      .status,
  ).toBe(401);
  expect(await asha.must('/user/info')).toEqual(before);
});

test('a change of identity goes back to review; other edits show at once', async ({ site }) => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  const reviewer = await staffMember(site, 'reviewer');
  await save(asha, { occupation: 'Architect' });
  expect(
    (await nikhil.must('/user/profile', { userId: asha.id })).userDetails.basicDetails.occupation,
  ).toBe('Architect');

  let changes = {};
  for (const change of [
    { firstName: 'Usha' },
    { middleName: null },
    { lastName: 'More' },
    { dateOfBirth: '1998-01-01' },
    { gender: 'other' },
  ]) {
    changes = { ...changes, ...change };
    expect((await save(asha, changes)).data.status).toBe('PENDING');
    expect((await nikhil.call('/user/profile', { userId: asha.id })).status).toBe(404);
    await reviewer.must('/admin/user/update', { userId: asha.id, status: 'ACTIVE' });
  }
  const photoDetails = { adharCard: await uploadSample(asha, 'document') };
  expect((await asha.must('/user/updateUser', { photoDetails })).status).toBe('PENDING');
});

test('a rejected member reads the reason, corrects and resubmits', async ({ site }) => {
  const [asha, usha] = [await member(site, 'rejected'), await member(site, 'rejected')];
  const body = { userDetails: sampleDetails({ lastName: 'Patel' }) };
  expect(await asha.must('/user/updateUser', { ...body, resubmit: false })).toMatchObject({
    status: 'REJECT',
    rejection: { reason: 'unreadable' },
  });
  expect(await asha.must('/user/resubmit')).toMatchObject({ status: 'PENDING', rejection: null });
  expect((await usha.must('/user/updateUser', body)).status).toBe('PENDING');
});

test('the preview is what an approved member gets', async ({ site }) => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  expect(await nikhil.must('/user/profile', { userId: asha.id })).toMatchObject(
    await asha.must('/user/preview'),
  );
  const newcomer = await member(site, 'incomplete');
  expect(await newcomer.must('/user/preview')).toMatchObject({ age: null, photoDetails: null });
});
