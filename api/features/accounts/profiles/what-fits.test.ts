import { expect } from 'vitest';
import { readFile } from '#api/features/import/testing.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';

const save = async (who, changes) =>
  (await who.must('/user/updateUser', { userDetails: sampleDetails(changes) })).userDetails;

test('a follow-up goes with its reason, but an answer given unasked is kept', async ({ site }) => {
  const asha = await member(site, 'paid');
  const notes = { children: 'yes', aboutChildren: 'A son', aboutDisability: 'A limp' };
  await save(asha, { ...notes, marriageStatus: 'Divorced', disability: 'physical', gotra: 'Atri' });
  expect(await save(asha, { marriageStatus: 'Widowed', religion: 'Buddhist' })).toMatchObject({
    personalDetails: notes,
    familyDetails: { gotra: 'Atri' },
  });

  const sentBack = await save(asha, { ...notes, marriageStatus: 'Single', disability: 'none' });
  expect(sentBack.personalDetails).toMatchObject({
    children: null,
    aboutChildren: null,
    aboutDisability: null,
  });
  const adopted = { children: 'livingWithMe', aboutChildren: 'An adopted daughter' };
  expect((await save(asha, adopted)).personalDetails).toMatchObject(adopted);
});

test('a member may have an initial for a name, and no surname, weight or taluka', async ({
  site,
}) => {
  const bare = {
    firstName: 'K',
    middleName: 'Revathi',
    lastName: null,
    weight: null,
    taluka: null,
  };
  const revathi = await member(site, 'active', bare);
  const nikhil = await signedIn(site, 'Male');
  expect((await nikhil.must('/user/profile', { userId: revathi.id })).userDetails).toMatchObject({
    personalDetails: { fullName: 'K Revathi', lastName: null },
    basicDetails: { weight: null },
    addressDetails: { taluka: null },
  });
  expect((await nikhil.must('/user/getProfile', { fullName: 'revathi k' })).count).toBe(1);
  expect((await revathi.must('/user/biodata')).facts.fullName).toBe('K Revathi');

  const twin = await member(site, 'pending', { firstName: 'Revathi', lastName: 'K.' });
  const reviewer = await staffMember(site, 'reviewer');
  const found = await reviewer.must('/admin/user/get', { userId: twin.id });
  expect(JSON.stringify(found)).toContain('sameNameAndBirthDate');

  const { fields } = await twin.call('/user/updateUser', {
    userDetails: sampleDetails({ firstName: '7', lastName: '' }),
  });
  expect(Object.keys(fields)).toEqual(['personalDetails.firstName', 'personalDetails.lastName']);
});

test('a match says where a stated nadi differs from the one that it counts', async ({ site }) => {
  const stated = { rashi: 'Mesha', nakshatra: 'Ashwini', nadi: 'madhya', gan: 'deva' };
  const asha = await member(site, 'active', stated);
  const nikhil = await member(site, 'active', { ...stated, gender: 'Male', nadi: 'adi' });
  const { horoscope } = await nikhil.must('/user/compatibility', { userId: asha.id });
  expect(horoscope.parts).toContainEqual({ koota: 'nadi', least: 0, most: 0 });
  expect(horoscope.yours.statedOtherwise).toEqual([]);
  expect(horoscope.theirs.statedOtherwise).toEqual([
    { field: 'nadi', stated: 'madhya', counted: ['adi'] },
  ]);
});

test("a register's words on children and disability are kept beside the choice", async () => {
  const { rows } = await readFile(
    [
      'मोबाईल,अपत्य,अपंगत्व,व्हिसा',
      '9000081001,"१ मुलगी, ५ वर्षे",पोलिओ डावा पाय,H-1B',
      '9000081002,नाही,Normal,',
      '9000081003,No son,Fit and fine,',
    ].join('\n'),
  );
  expect(rows.map(({ person }) => person.details.personalDetails)).toEqual([
    {
      children: 'yes',
      aboutChildren: '१ मुलगी, ५ वर्षे',
      disability: 'physical',
      aboutDisability: 'पोलिओ डावा पाय',
    },
    { children: 'none', disability: 'none' },
    undefined,
  ]);
  expect(rows[0].person.details.basicDetails).toEqual({ residenceStatus: 'workVisa' });
  expect(rows[2].person.notes).toEqual(['अपत्य: No son', 'अपंगत्व: Fit and fine']);
});
