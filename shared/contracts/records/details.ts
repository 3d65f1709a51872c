import type { InferType } from 'yup';
import {
  BLOOD_GROUPS,
  DIETS,
  GENDERS,
  GUNA_MILAN,
  MANAGED_BY,
  MANGAL,
  MARRIAGE_STATUSES,
  WANTED_CHOICES,
} from '#shared/domain/choices.ts';
import { feetInches } from '#shared/domain/input/height.ts';
import { body, optional, required, section, waivable } from '../schema/input.ts';
import { choice, mobile, paragraphs, text, textOrNumber, wholeNumber } from '../schema/kinds.ts';
import { ageRange, inOrder, someOf } from '../schema/preference-kinds.ts';
import * as kind from '../schema/profile-kinds.ts';

const personal = {
  firstName: required(kind.namePart),
  middleName: waivable(kind.namePart),
  lastName: required(kind.namePart),
  dateOfBirth: required(kind.date),
  timeOfBirth: waivable(kind.time),
  marriageStatus: required(choice(MARRIAGE_STATUSES)).notOneOf(['Married'], 'married'),
  bornPlace: required(text(80)),
  gender: required(choice(GENDERS)),
  religion: required(text(60)),
  caste: waivable(text(60)),
  subCaste: waivable(text(60)),
  bloodGroup: waivable(choice(BLOOD_GROUPS)),
  managedBy: optional(choice(MANAGED_BY)),
  motherTongue: optional(text(60)),
  aboutMe: optional(paragraphs(1000)),
};

const basic = {
  education: required(text(100)),
  occupation: optional(text(100)),
  income: optional(kind.income),
  /** Centimetres once parsed. */
  height: required(kind.height),
  weight: required(kind.weight),
  skinColor: optional(text(40)),
  rashi: optional(text(40)),
  nakshatra: optional(text(40)),
  pada: optional(wholeNumber(1, 4)),
  /** Unanswered means yes for those who give a rashi or nakshatra, and no for the rest. */
  gunaMilan: optional(choice(GUNA_MILAN)),
  diet: optional(choice(DIETS)),
  mangal: optional(choice(MANGAL)),
};

const family = {
  motherName: required(kind.wholeName),
  motherMobileNumber: waivable(mobile),
  fatherName: required(kind.wholeName),
  fatherMobileNumber: waivable(mobile),
  numOfBrothers: optional(textOrNumber(200)),
  numOfSisters: optional(textOrNumber(200)),
  brotherName: optional(kind.wholeName),
  brotherMobileNumber: optional(mobile),
  sisterName: optional(kind.wholeName),
  sisterMobileNumber: optional(mobile),
  gotra: optional(text(60)),
  devak: optional(text(60)),
  kuldaivat: optional(text(80)),
  nativePlace: optional(text(80)),
  maternalUncle: optional(text(120)),
};

const address = {
  address: required(paragraphs(300)),
  tempAddress: waivable(paragraphs(300)),
  city: required(text(80)),
  pincode: required(kind.pinCode),
  taluka: required(text(80)),
  district: required(text(80)),
  state: required(kind.state),
};

/** Free text. A range or a list in it is used for ranking; the rest is only shown. */
const ownWords = textOrNumber(400);
const preference = optional(ownWords);

const preferences = {
  PPAnnualIncome: optional(inOrder('PPAnnualIncome', ownWords)),
  PPCaste: preference,
  PPEducation: preference,
  PPResidingCountry: preference,
  PPResidingState: preference,
  PPResidingCity: preference,
  PPHeight: optional(inOrder('PPHeight', ownWords)),
  PPWeight: preference,
  PPSkinColor: preference,
  PPAge: optional(inOrder('PPAge', ageRange)),
  PPMarriageStatus: optional(someOf(WANTED_CHOICES.PPMarriageStatus)),
  PPReligion: preference,
  PPMotherTongue: preference,
  PPDiet: optional(someOf(WANTED_CHOICES.PPDiet)),
  PPMangal: optional(someOf(WANTED_CHOICES.PPMangal)),
};

/** Plain shapes, because a schema's own `.fields` has lost their types. */
export const FIELD_SCHEMAS = {
  personalDetails: personal,
  basicDetails: basic,
  familyDetails: family,
  addressDetails: address,
  partnerpreferences: preferences,
};

export const personalDetails = body(personal);
export const basicDetails = body(basic);
export const familyDetails = body(family);
export const addressDetails = body(address);
export const partnerpreferences = body(preferences);

/** 164 cm reads back as "5.5", which alone would be saved again as 165. */
function keepExactHeight(group: unknown): unknown {
  const { height, heightCm } = (group ?? {}) as Record<string, unknown>;
  const unchanged = typeof heightCm === 'number' && height === feetInches(heightCm);
  return unchanged ? { ...(group as object), height: heightCm } : group;
}

/** Any of the five groups. An optional field that is left out keeps its value; `null` clears it. */
export const details = section({
  personalDetails: section(personal),
  basicDetails: section(basic).transform(keepExactHeight),
  familyDetails: section(family),
  addressDetails: section(address),
  partnerpreferences: section(preferences),
});

export type Details = NonNullable<InferType<typeof details>>;
export type DetailsGroup = keyof Details;
