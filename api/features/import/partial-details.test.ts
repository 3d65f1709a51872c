import { expect } from 'vitest';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { PASSWORD, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { importFile } from './testing.ts';

test('a partial group completes no step, and keeps its answers through a save', async ({
  site,
}) => {
  await importFile(
    site.app,
    `Name,Mobile,Paid till,Date of birth,Mother tongue,Education,Height,Weight,Gotra,City
Meera Gokhale,9000500001,31/12/2027,14/02/1997,Konkani,M.A.,5.4,52,Kashyap,Nashik`,
  );
  const owner = await staffMember(site, 'owner');
  const [{ member }] = (await owner.must('/admin/invitations')).invitations;
  const { code } = await owner.must('/admin/user/inviteByPhone', { userId: member.id });
  const acceptance = { email: 'meera@example.com', password: PASSWORD, consents: CONSENT_VERSIONS };
  const { token } = await site.visitor.must('/invitation/accept', { code, ...acceptance });
  const meera = site.as(token);

  const info = await meera.must('/user/info');
  expect([info.age, Object.keys(info.userDetails)]).toEqual([30, ['basicDetails']]);
  expect(info.importedDetails).toMatchObject({
    personalDetails: { fullName: 'Meera Gokhale', motherTongue: 'Konkani' },
    familyDetails: { gotra: 'Kashyap' },
    addressDetails: { city: 'Nashik' },
  });
  const preview = await meera.must('/user/preview');
  expect(preview).toMatchObject({
    age: 30,
    userDetails: { basicDetails: { heightCm: 163 }, addressDetails: { city: 'Nashik' } },
  });

  const { personalDetails, familyDetails, addressDetails } = sampleDetails();
  const photoDetails = {
    profilePhoto: await uploadSample(meera, 'profilePhoto'),
    adharCard: await uploadSample(meera, 'document'),
  };
  const userDetails = { personalDetails, familyDetails };
  const saved = await meera.must('/user/updateUser', { userDetails, photoDetails });
  expect(saved).toMatchObject({ status: null, nextStep: 'details' });
  expect(saved.userDetails.personalDetails.motherTongue).toBe('Konkani');
  expect(saved.importedDetails).toEqual({ addressDetails: { city: 'Nashik' } });

  expect(await meera.must('/user/updateUser', { userDetails: { addressDetails } })).toMatchObject({
    status: 'PENDING',
    importedDetails: null,
  });
});
