import type { Gender } from '#shared/domain/choices.ts';
import type { StoryName } from './lives/stories.ts';
import { DEMO_LOGINS } from './logins.ts';

function fixed(login: keyof typeof DEMO_LOGINS, story: StoryName, gender: Gender, name: string) {
  const [first = '', ...others] = name.split(' ');
  const last = others.pop() ?? '';
  const [father] = others;
  const asTyped = (latin: string) => ({ latin, devanagari: latin });
  return {
    mobileNumber: DEMO_LOGINS[login],
    story,
    gender,
    firstName: asTyped(first),
    lastName: asTyped(last),
    fatherName: father === undefined ? undefined : asTyped(father),
  };
}

/** A sister and a brother on one sign-in. */
export const FAMILY = [
  fixed('family', 'approved', 'Female', 'Gauri Vasant Khanvilkar'),
  fixed('family', 'newlyApproved', 'Male', 'Omkar Vasant Khanvilkar'),
];

/** The members behind the printed logins, who are seeded first. No one else has their surnames. */
export const FIXED_MEMBERS = [
  fixed('man', 'showcase', 'Male', 'Rohan Shirke'),
  fixed('woman', 'showcase', 'Female', 'Sayali Nalawade'),
  fixed('unpaid', 'unpaid', 'Male', 'Tejas Dhumal'),
  fixed('needsDetails', 'paidToday', 'Female', 'Ketaki Surve'),
  fixed('needsPhotos', 'needsPhotos', 'Female', 'Anuja Ghatge'),
  fixed('pending', 'pending', 'Male', 'Sanket Mahadik'),
  fixed('rejected', 'rejected', 'Female', 'Rasika Dalvi'),
  fixed('suspended', 'suspended', 'Male', 'Mayur Palande'),
  fixed('lapsed', 'lapsed', 'Male', 'Kedar Ingale'),
  ...FAMILY,
];
