// What other members are shown of a profile. A field that is on no list is never shown.

/** For a member who is still waiting for review. */
export const SUMMARY_FIELDS = {
  personalDetails: [
    'firstName',
    'middleName',
    'lastName',
    'fullName',
    'gender',
    'marriageStatus',
    'religion',
    'caste',
  ],
  basicDetails: ['education', 'occupation', 'income', 'height', 'heightCm'],
  familyDetails: [],
  addressDetails: ['city'],
  partnerpreferences: [],
} as const;

/** For an approved member, in a list. */
export const CARD_FIELDS = {
  ...SUMMARY_FIELDS,
  personalDetails: [...SUMMARY_FIELDS.personalDetails, 'dateOfBirth'],
} as const;

/** For an approved member, on the profile's own page. */
export const PAGE_FIELDS = {
  personalDetails: [
    ...CARD_FIELDS.personalDetails,
    'timeOfBirth',
    'bornPlace',
    'subCaste',
    'bloodGroup',
    'managedBy',
    'motherTongue',
    'aboutMe',
  ],
  basicDetails: [
    ...CARD_FIELDS.basicDetails,
    'weight',
    'skinColor',
    'rashi',
    'nakshatra',
    'pada',
    'diet',
    'mangal',
  ],
  familyDetails: [
    'motherName',
    'fatherName',
    'numOfBrothers',
    'numOfSisters',
    'brotherName',
    'sisterName',
    'gotra',
    'devak',
    'kuldaivat',
    'nativePlace',
    'maternalUncle',
  ],
  addressDetails: ['city', 'taluka', 'district', 'state'],
  partnerpreferences: [
    'PPAnnualIncome',
    'PPCaste',
    'PPEducation',
    'PPResidingCountry',
    'PPResidingState',
    'PPResidingCity',
    'PPHeight',
    'PPWeight',
    'PPSkinColor',
    'PPAge',
    'PPMarriageStatus',
    'PPReligion',
    'PPMotherTongue',
    'PPDiet',
    'PPMangal',
  ],
} as const;
