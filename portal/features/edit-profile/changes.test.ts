import { expect, it } from 'vitest';
import { changesIdentity } from './changes.ts';

const saved = {
  personalDetails: {
    firstName: 'Asha',
    middleName: null,
    gender: 'Female',
    dateOfBirth: '1995-06-05',
  },
};

it.each([
  [{ firstName: 'Usha' }, true],
  [{ middleName: 'Vilas' }, true],
  [{ gender: 'Male' }, true],
  [{ dateOfBirth: '6/6/1995' }, true],
  [{ firstName: ' Asha ', middleName: '', dateOfBirth: '5 June 1995' }, false],
  [{ dateOfBirth: '6/6/' }, false],
  [{ marriageStatus: 'Widowed', bornPlace: 'Wai' }, false],
])('whether %j changes the identity is %s', (personalDetails, expected) => {
  expect(changesIdentity({ userDetails: saved }, { personalDetails })).toBe(expected);
});
