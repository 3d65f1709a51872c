import type { InferType } from 'yup';
import { GENDERS } from '#shared/domain/choices.ts';
import { CONTACT_KINDS } from '#shared/domain/contacts-in-text.ts';
import { bool, integer, list, oneOf, record, text } from '../schema/output.ts';
import { memberLink } from './staff.ts';

/** The most serious first. */
export const LIKENESSES = [
  'sameDocument',
  'samePhoto',
  'sameContact',
  'sameNameAndBirthDate',
  /** It resembles a deleted account, which in turn resembled this one. */
  'throughAnother',
  'sharedFamilyNumber',
] as const;
export type Likeness = (typeof LIKENESSES)[number];

/** Another profile that has something in common with this one. */
export const lookalike = record({
  member: memberLink,
  /** Suspended now, deleted while suspended, or banned by a report upheld after deletion. */
  banned: bool,
  /** Reports about it that are open or were upheld. */
  reports: integer,
  likenesses: list(oneOf(LIKENESSES)),
});
export type Lookalike = InferType<typeof lookalike>;

/** A phone number or a link in a field that other members read. */
export const textFlag = record({ field: text, kind: oneOf(CONTACT_KINDS), text });
export type TextFlag = InferType<typeof textFlag>;

const agreement = oneOf(['same', 'close', 'different', 'notChecked'] as const);
export type Agreement = InferType<typeof agreement>;

/** The Aadhaar code on the document, beside the profile as it is now. */
export const codeCheck = record({
  /** `unsigned` is the older code; `noMatch` may only mean that a certificate is missing. */
  signature: oneOf(['verified', 'noCertificates', 'noMatch', 'unsigned'] as const),
  /** The certificate that verified it. */
  certificate: record({ file: text, fingerprint: text }).nullable(),
  /** `born` is YYYY-MM-DD, or the year alone. */
  holder: record({ name: text, born: text.nullable(), gender: oneOf(GENDERS).nullable() }),
  name: agreement,
  birthDate: agreement,
  gender: agreement,
});
export type CodeCheck = InferType<typeof codeCheck>;
