import type { InferType } from 'yup';
import { shownOfGroup } from '#shared/profile/audience.ts';
import { integer, record, text } from '../schema/output.ts';
import { FIELD_SCHEMAS } from '../schema/profile-fields.ts';
import { ownAnswersView } from './own-fields.ts';

const personal = record({ ...FIELD_SCHEMAS.personalDetails, fullName: text });
/** `height` reads back as feet.inches, such as "5.10". */
const basic = record({
  ...FIELD_SCHEMAS.basicDetails,
  height: text,
  heightCm: integer,
  /** Whole rupees a year: the lower end of a range, and a rough figure for another currency. */
  income: integer.nullable().optional(),
  /** Only for a range or another currency, such as "INR 500000-800000" or "USD 120000". */
  incomeText: text.optional(),
});
const family = record(FIELD_SCHEMAS.familyDetails);
const address = record(FIELD_SCHEMAS.addressDetails);
const preferences = record(FIELD_SCHEMAS.partnerpreferences);

/** Everything, for the member. A group is missing until it has been saved. */
export const wholeDetails = record({
  personalDetails: personal.optional(),
  basicDetails: basic.optional(),
  familyDetails: family.optional(),
  addressDetails: address.optional(),
  partnerpreferences: preferences.optional(),
  ownFields: ownAnswersView,
});
export type WholeDetails = InferType<typeof wholeDetails>;

/** Shaped like `userDetails`, but any field may be missing. A group is gone once it is saved. */
export const importedDetails = record({
  personalDetails: personal.partial().optional(),
  basicDetails: basic.partial().optional(),
  familyDetails: family.partial().optional(),
  addressDetails: address.partial().optional(),
});
export type ImportedDetails = InferType<typeof importedDetails>;

/** Every answer, for staff. */
export const everyAnswer = importedDetails.shape({
  partnerpreferences: preferences.optional(),
  ownFields: ownAnswersView,
});
export type EveryAnswer = InferType<typeof everyAnswer>;

export const shownDetails = record({
  personalDetails: personal
    .pick([...shownOfGroup('page', 'personalDetails'), 'fullName'])
    .partial(),
  basicDetails: basic
    .pick([...shownOfGroup('page', 'basicDetails'), 'heightCm', 'incomeText'])
    .partial(),
  familyDetails: family.pick(shownOfGroup('page', 'familyDetails')).partial(),
  addressDetails: address.pick(shownOfGroup('page', 'addressDetails')).partial(),
  partnerpreferences: preferences.pick(shownOfGroup('page', 'partnerpreferences')).partial(),
  ownFields: ownAnswersView,
});
export type ShownDetails = InferType<typeof shownDetails>;
