import { AGREEMENT_METHODS } from '#shared/domain/consents.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { MASKINGS } from '#shared/domain/masking.ts';
import {
  DUPLICATE_CLUES,
  LISTED_AT_ONCE,
  LISTING_GAPS,
  MOST_PHONES,
  OLD_NUMBER_LENGTH,
} from '#shared/domain/office.ts';
import { DOCUMENT_TYPES, UPLOAD_TYPES } from '#shared/domain/uploads.ts';
import { anyStaff, owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { partialDetails } from '../../records/details.ts';
import { memberRecord } from '../../records/member.ts';
import { memberLink } from '../../records/staff.ts';
import { userId } from '../../schema/common.ts';
import { body, flag, listOf, optional, required } from '../../schema/input.ts';
import {
  choice,
  email,
  opaque,
  paragraphs,
  password,
  phone,
  textOrNumber,
  version,
  wholeNumber,
} from '../../schema/kinds.ts';
import { bool, integer, list, oneOf, record, text } from '../../schema/output.ts';
import { date, namePart } from '../../schema/profile-kinds.ts';
import { selectionFields } from '../directory.ts';

export const particulars = {
  userDetails: partialDetails,
  phones: listOf(required(phone), MOST_PHONES),
  email: optional(email),
  oldNumber: optional(textOrNumber(OLD_NUMBER_LENGTH)),
  language: optional(choice(LANGUAGES)),
};

const attested = {
  /** How the family's consent was had, the candidate's included. */
  consent: optional(choice(AGREEMENT_METHODS)),
  /** The kind of identity document whose original staff have seen. */
  documentSeen: optional(choice(DOCUMENT_TYPES)),
};

export const officeProfileCalls = {
  '/admin/user/create': {
    method: 'POST',
    summary:
      'Register someone at the office. With a first name and any one phone number, the office runs ' +
      'the profile. With only a mobile number and an e-mail address, they are sent a link to set a password',
    access: anyStaff,
    input: body({ mobileNumber: optional(phone), ...particulars }),
    output: memberRecord,
  },
  '/admin/user/duplicates': {
    method: 'POST',
    summary:
      'Members who have one of these phone numbers, this old number, or a like name and this ' +
      'date of birth. Likely duplicates come first',
    access: anyStaff,
    input: body({
      /** The member who is being edited, and so is left out. */
      userId: optional(opaque),
      firstName: optional(namePart),
      middleName: optional(namePart),
      lastName: optional(namePart),
      dateOfBirth: optional(date),
      /** With room for the relatives' numbers. */
      phones: listOf(required(phone), 2 * MOST_PHONES),
      oldNumber: particulars.oldNumber,
    }),
    output: record({
      people: list(
        record({
          member: memberLink,
          oldNumber: text.nullable(),
          age: integer.nullable(),
          shared: list(oneOf(DUPLICATE_CLUES)),
          /** False for someone else on the same phone number, such as a brother or sister. */
          likely: bool,
        }),
      ),
    }),
  },
  '/admin/user/edit': {
    method: 'POST',
    summary:
      "Change any part of a member's details. Support may do so only where the office runs the " +
      'profile, and only there can `phones`, `email` and `language` be changed',
    access: anyStaff,
    input: body({
      userId,
      version: required(version),
      ...particulars,
      /** `null` says that someone has looked at it. */
      remark: optional(paragraphs(500)),
      /** Needed to alter what a member has entered themselves. */
      reason: optional(paragraphs(500)),
    }),
    output: memberRecord,
  },
  '/admin/upload': {
    method: 'POST',
    summary: "Add a photo or document to a member's profile. A document is masked as on /upload",
    access: anyStaff,
    upload: true,
    input: body({
      userId,
      type: optional(choice(UPLOAD_TYPES)),
      password: optional(password),
      documentType: optional(choice(DOCUMENT_TYPES)),
      side: optional(choice(['front', 'back'] as const)),
      /** Whether a photo goes ahead of the others. */
      main: optional(choice(['true', 'false'] as const)),
    }),
    output: record({ url: text, masking: oneOf(MASKINGS).nullable() }),
  },
  '/admin/user/attest': {
    method: 'POST',
    summary:
      "Record a family's consent, a document that staff have seen, or whether members may have " +
      "the family's numbers and address",
    access: anyStaff,
    input: body({ userId, ...attested, shareContacts: flag() }),
    output: memberRecord,
  },
  '/admin/user/withdrawConsent': {
    method: 'POST',
    summary: 'Record that a family has withdrawn its consent, which hides the profile at once',
    access: anyStaff,
    input: body({ userId, note: optional(paragraphs(500)) }),
    output: memberRecord,
  },
  '/admin/users/list': {
    method: 'POST',
    summary:
      `Attest and list a selection of profiles that the office runs, ${LISTED_AT_ONCE} at a time. ` +
      'Call again with `next` as `after` until it is null',
    access: owners,
    input: body({
      ...selectionFields,
      ...attested,
      /** The last day of a membership paid before this site. Only for those who have no date. */
      paidUntil: optional(date),
      after: optional(wholeNumber(0, 2 ** 31 - 1)),
    }),
    output: record({
      /** How many of the selection were still to do, and how many of them this call went through. */
      total: integer,
      done: integer,
      listed: integer,
      alreadyListed: integer,
      notListed: list(
        memberLink.shape({
          oldNumber: text.nullable(),
          remark: text.nullable(),
          gaps: list(oneOf(LISTING_GAPS)),
        }),
      ),
      next: integer.nullable(),
    }),
  },
} as const satisfies Calls;
