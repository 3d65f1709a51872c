import type { Details, DetailsGroup } from '#shared/contracts/records/details.ts';
import type { ChoiceKind } from '#shared/profile/choice-label.ts';

export type FieldOf<Group extends DetailsGroup> = keyof NonNullable<Details[Group]>;
export type DetailField = { [Group in DetailsGroup]: FieldOf<Group> }[DetailsGroup];
export type DetailPath = `${DetailsGroup}.${DetailField}`;

export const DETAILS_GROUPS = [
  'personalDetails',
  'basicDetails',
  'familyDetails',
  'addressDetails',
  'partnerpreferences',
] as const satisfies DetailsGroup[];

export const HOROSCOPE_FIELDS = ['rashi', 'nakshatra', 'pada', 'mangal'] as const;

/** Each group's fields, in the order in which they are asked and shown. */
// prettier-ignore
export const FIELD_ORDER: { [Group in DetailsGroup]: readonly FieldOf<Group>[] } = {
  personalDetails: [
    'managedBy', 'firstName', 'middleName', 'lastName', 'gender', 'dateOfBirth', 'timeOfBirth',
    'bornPlace', 'marriageStatus', 'religion', 'motherTongue', 'caste', 'subCaste', 'bloodGroup',
    'aboutMe',
  ],
  basicDetails: [
    'education', 'occupation', 'income', 'height', 'weight', 'skinColor', 'diet', 'gunaMilan',
    ...HOROSCOPE_FIELDS,
  ],
  familyDetails: [
    'motherName', 'motherMobileNumber', 'fatherName', 'fatherMobileNumber', 'numOfBrothers',
    'numOfSisters', 'brotherName', 'brotherMobileNumber', 'sisterName', 'sisterMobileNumber',
    'maternalUncle', 'nativePlace', 'gotra', 'devak', 'kuldaivat',
  ],
  addressDetails: ['address', 'pincode', 'city', 'taluka', 'district', 'state', 'tempAddress'],
  partnerpreferences: [
    'PPAge', 'PPHeight', 'PPAnnualIncome', 'PPEducation', 'PPMarriageStatus', 'PPReligion',
    'PPCaste', 'PPMotherTongue', 'PPResidingState', 'PPResidingCity', 'PPDiet', 'PPMangal',
    'PPResidingCountry', 'PPWeight', 'PPSkinColor',
  ],
};

/** The list whose labels translate a field's value. */
export const CHOICE_KINDS: Partial<Record<DetailField, ChoiceKind>> = {
  managedBy: 'managedBy',
  gender: 'gender',
  marriageStatus: 'marriageStatus',
  religion: 'religion',
  motherTongue: 'motherTongue',
  caste: 'caste',
  education: 'education',
  occupation: 'occupation',
  skinColor: 'skinColor',
  diet: 'diet',
  rashi: 'rashi',
  nakshatra: 'nakshatra',
  mangal: 'mangal',
  state: 'state',
  PPEducation: 'education',
  PPMarriageStatus: 'marriageStatus',
  PPReligion: 'religion',
  PPMotherTongue: 'motherTongue',
  PPDiet: 'diet',
  PPMangal: 'mangal',
  PPCaste: 'caste',
  PPResidingState: 'state',
  PPSkinColor: 'skinColor',
};

export type StoredValue = string | number | null | undefined;
export type StoredDetails = {
  [Group in DetailsGroup]?: Partial<Record<DetailField | 'heightCm', StoredValue>>;
};

/** A field's value, with the height in centimetres. `undefined` if the details do not carry it. */
export function storedValue(details: StoredDetails, group: DetailsGroup, field: DetailField) {
  return details[group]?.[field === 'height' ? 'heightCm' : field];
}
