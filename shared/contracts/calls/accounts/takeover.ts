import { CONFIRMATION_KINDS } from '#shared/domain/takeover.ts';
import { anyMember, anyone, anyStaff, owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { versionOf } from '../../records/consent.ts';
import { membershipEnd } from '../../records/membership-end.ts';
import { memberLink } from '../../records/staff.ts';
import { byPage, someone, userId } from '../../schema/common.ts';
import { body, optional, required } from '../../schema/input.ts';
import { choice, email, mobile, newPassword, opaque } from '../../schema/kinds.ts';
import { bool, done, instant, integer, list, oneOf, record, text } from '../../schema/output.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';

const code = required(opaque);
const CHANNELS = ['email', 'phone'] as const;

const invitation = record({
  /** `phone` if there is no email address, or mail to it keeps failing. */
  channel: oneOf(CHANNELS),
  /** An email is waiting its turn. */
  queued: bool,
  mailedAt: instant.nullable(),
  phonedAt: instant.nullable(),
});

const signedIn = record({ token: text, id: text });
const codeToReadOut = record({ code: text, page: text, message: text });
const wanted = { wantedMobile: text.nullable(), wantedEmail: text.nullable() };

export const takeoverCalls = {
  '/invitation/open': {
    method: 'POST',
    summary: 'Whom an invitation, or a code from the office, is for',
    access: anyone,
    input: body({ code }),
    output: record({
      /** `takeover` goes on to /invitation/accept, and `signIn` to /invitation/signIn. */
      kind: oneOf(CONFIRMATION_KINDS),
      fullName: text.nullable(),
      mobileNumber: text.nullable(),
      /** The profile would join that sign-in, such as a sibling's. */
      numberHasSignIn: bool,
      email: text.nullable(),
      language: oneOf(LANGUAGES),
      /** `null` unless it is still to come. */
      ...membershipEnd,
    }),
  },
  '/invitation/accept': {
    method: 'POST',
    summary:
      'Take over a profile that the office runs, and sign in. After a code that staff read out, a ' +
      'number or address that is not on the record waits until a second staff member has confirmed',
    access: anyone,
    input: body({
      code,
      /** Left out, it is the first mobile number on the record. */
      mobileNumber: optional(mobile),
      email: optional(email),
      /** If the number has a sign-in, its password, which one who is signed in to it need not give. */
      password: optional(newPassword),
      consents: body({
        eligible: required(versionOf('eligible')),
        truthful: required(versionOf('truthful')),
        profile: required(versionOf('profile')),
      }),
    }),
    output: signedIn,
  },
  '/invitation/signIn': {
    method: 'POST',
    summary: 'Choose a new password with a one-time code from the office, and sign in',
    access: anyone,
    input: body({ code, password: required(newPassword) }),
    output: signedIn,
  },
  '/admin/invitations': {
    method: 'POST',
    summary: 'Office-run profiles with no sign-in, twenty at a time',
    access: owners,
    input: body({ channel: optional(choice(CHANNELS)), cursor: optional(opaque) }),
    output: record({
      waiting: record({ email: integer, phone: integer, queued: integer }),
      /** How many emails go out in an hour; 0 while the site has no mail server. */
      perHour: integer,
      invitations: list(invitation.shape({ member: memberLink, mobileNumber: text.nullable() })),
      nextCursor: text.nullable(),
    }),
  },
  '/admin/invitations/emailAll': {
    method: 'POST',
    summary: 'Queue an email to everyone who has yet to accept, unless one went in the last day',
    access: owners,
    output: record({ queued: integer }),
  },
  '/admin/user/invitation': {
    method: 'POST',
    summary: "Where a member's invitation stands; `null` unless they have yet to accept one",
    access: anyStaff,
    input: someone,
    output: record({ invitation: invitation.nullable() }),
  },
  '/admin/user/inviteByEmail': {
    method: 'POST',
    summary:
      'Email the family of an office-run profile a new link now. The last emailed one stops working',
    access: anyStaff,
    input: someone,
    output: done,
  },
  '/admin/user/inviteByPhone': {
    method: 'POST',
    summary: 'A code to read out, and a message that holds it. The last code stops working',
    access: anyStaff,
    input: someone,
    output: codeToReadOut,
  },
  '/admin/user/signInCode': {
    method: 'POST',
    summary:
      'A one-time code for a member who has forgotten their password. Only an owner can make one ' +
      'for a member whose email address is confirmed',
    access: anyStaff,
    input: someone,
    output: codeToReadOut,
  },
  '/user/confirmation': {
    method: 'GET',
    summary:
      'Whether the office has yet to confirm who holds this account, and what waits for that',
    access: anyMember,
    output: record({ waiting: record(wanted).nullable() }),
  },
  '/admin/confirmations': {
    method: 'POST',
    summary: "Accounts that someone entered on one staff member's word, oldest first",
    access: anyStaff,
    input: body({ userId: optional(opaque), ...byPage }),
    output: record({
      total: integer,
      confirmations: list(
        record({
          member: memberLink,
          kind: oneOf(CONFIRMATION_KINDS),
          openedAt: instant,
          /** The staff who made the code, or entered the number or address that it went to. */
          through: list(text),
          /** The numbers to ring: those on record before any of them made a change. */
          phones: list(text),
          ...wanted,
          mayAnswer: bool,
        }),
      ),
    }),
  },
  '/admin/confirmations/answer': {
    method: 'POST',
    summary: 'Record, as a second staff member or an owner, whether the family holds the account',
    access: anyStaff,
    input: body({
      userId,
      /** As it was listed. */
      openedAt: required(opaque),
      answer: required(choice(['family', 'notFamily'] as const)),
    }),
    output: done,
  },
} as const satisfies Calls;
