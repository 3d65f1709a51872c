import type { InferType } from 'yup';
import { INTEREST_STATUSES } from '#shared/domain/interests.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { STATUSES } from '#shared/domain/member-state.ts';
import { FIELD, type FieldWith } from '#shared/profile/fields.ts';
import { shapeOf } from '../schema/input.ts';
import { bool, integer, list, oneOf, record, text } from '../schema/output.ts';
import { FIELD_NAMES } from '../schema/profile-fields.ts';
import { shownDetails } from './details-view.ts';
import { checks } from './verification.ts';

/** Whether the viewer may see the photos, and if not, why. */
const PHOTO_ACCESS = ['open', 'afterApproval', 'onRequest', 'requested'] as const;
export type PhotoAccess = (typeof PHOTO_ACCESS)[number];

/** A member as another member sees them. The table of fields says with which of them. */
export const profile = record({
  id: text,
  _id: text,
  profileNumber: text,
  status: oneOf(STATUSES),
  age: integer,
  userDetails: shownDetails,
  /** The city in each language, so that a list of cards needs no gazetteer. */
  cityNames: record(shapeOf(LANGUAGES, () => text)).optional(),
  /** A list carries the main photo alone. */
  photoDetails: record({ profilePhoto: text, photos: list(text) }).nullable(),
  photoAccess: oneOf(PHOTO_ACCESS),
  favourite: bool,
  /** The viewer has hidden it from their own search and matches. */
  notInterested: bool,
  checks,
  interest: oneOf(INTEREST_STATUSES),
  /** The office answers for them, and they have no chat. */
  officeRun: bool,
  contactAccess: oneOf(['open', 'afterAcceptance', 'office'] as const),
});
export type Profile = InferType<typeof profile>;

/** The fields of a profile card that depend on who is viewing it. */
export const relationship = profile.pick([
  'id',
  'favourite',
  'notInterested',
  'interest',
  'contactAccess',
  'photoAccess',
  'photoDetails',
]);
export type Relationship = InferType<typeof relationship>;

const contactFields = shapeOf(
  FIELD_NAMES.filter((name) => FIELD[name].shown === 'contact'),
  () => text.nullable(),
) as Record<FieldWith<{ shown: 'contact' }>, ReturnType<typeof text.nullable>>;

export const contact = record({
  mobileNumber: text.nullable(),
  email: text.nullable(),
  ...contactFields,
  /** Further numbers that the family gave to the office. */
  otherPhones: list(text),
  /** Whom to call, and about which profile, where the office keeps the contact details. */
  office: record({ phone: text.nullable(), profileNumber: text }).nullable(),
  /** How many more profiles' contacts the viewer may open today. */
  revealsLeft: integer,
});
