import { expect, test } from 'vitest';
import { details as schema } from '../contracts/records/details.ts';
import { hasEnoughDetails, partialGroups, wholeGroups } from './completeness.ts';
import { FIELDS } from './fields.ts';

/** The least that release 0.3 stored for a listed member. A new field may not be added to it. */
// prettier-ignore
const LEAST = {
  personalDetails: {
    firstName: 'Asha', middleName: null, lastName: 'Patil', dateOfBirth: '1999-06-05',
    timeOfBirth: null, marriageStatus: 'Single', bornPlace: 'Satara', gender: 'Female',
    religion: 'Hindu', caste: null, subCaste: null, bloodGroup: null,
  },
  basicDetails: { education: 'B.E.', height: 163, weight: 55 },
  familyDetails: {
    motherName: 'Sunita Patil', motherMobileNumber: null,
    fatherName: 'Ramesh Patil', fatherMobileNumber: null,
  },
  addressDetails: {
    address: '12 Gulmohar Lane', tempAddress: null, city: 'Pune', pincode: '411038',
    taluka: 'Haveli', district: 'Pune', state: 'Maharashtra',
  },
};

test('what a release stored as whole stays whole, even a group with no answers', () => {
  for (const details of [LEAST, { ...LEAST, partnerpreferences: {} }]) {
    expect(wholeGroups(details)).toStrictEqual(details);
    expect(partialGroups(details)).toStrictEqual({});
    expect(hasEnoughDetails(details)).toBe(true);
  }
  expect(hasEnoughDetails({ ...LEAST, familyDetails: undefined })).toBe(false);
});

test.each([undefined, null])('with a field %s, a group is whole if it could be saved', (value) => {
  for (const { group, name } of FIELDS) {
    const details = { ...LEAST, [group]: { ...LEAST[group], [name]: value } };
    const savable = schema.isValidSync(details);
    const found = [group in wholeGroups(details), group in partialGroups(details)];
    expect([...found, hasEnoughDetails(details)], name).toEqual([savable, !savable, savable]);
  }
});
