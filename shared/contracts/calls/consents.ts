import { MANAGED_BY } from '#shared/domain/choices.ts';
import { CONSENT_STATES, WITHDRAWABLE } from '#shared/domain/consents.ts';
import { anyMember, anyone, anyStaff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { agreedVersions, consentRecord, versionOf } from '../records/consent.ts';
import { memberRecord } from '../records/member.ts';
import { byPage, someone } from '../schema/common.ts';
import { body, flag, required } from '../schema/input.ts';
import { choice, opaque } from '../schema/kinds.ts';
import { bool, instant, integer, list, oneOf, record, text } from '../schema/output.ts';

export const consentCalls = {
  '/user/consents': {
    method: 'GET',
    summary: "Where the member's declarations and consents stand, and their history",
    access: anyMember,
    output: consentRecord,
  },
  '/user/consents/give': {
    method: 'POST',
    summary: 'Agree to one or more purposes, each with the version of the words that were shown',
    access: anyMember,
    input: body({ consents: agreedVersions }),
    output: consentRecord,
  },
  '/user/consents/withdraw': {
    method: 'POST',
    summary: 'Withdraw a consent: `profile` hides the profile, `identityCheck` erases the document',
    access: anyMember,
    input: body({ purpose: required(choice(WITHDRAWABLE)) }),
    output: consentRecord,
  },
  '/user/consents/candidateLink': {
    method: 'POST',
    summary: 'A link with which the person in the profile agrees or refuses. It replaces the last',
    access: anyMember,
    output: record({ url: text, expiresAt: instant }),
  },
  '/candidate/question': {
    method: 'POST',
    summary: "What a candidate's link asks",
    access: anyone,
    input: body({ token: required(opaque) }),
    output: record({
      fullName: text,
      profileNumber: text,
      managedBy: oneOf(MANAGED_BY).nullable(),
      state: oneOf(CONSENT_STATES),
      /** Whether this is the link that the candidate keeps, rather than the family's. */
      own: bool,
    }),
  },
  '/candidate/answer': {
    method: 'POST',
    summary: "Agree or refuse. The family's link is used up; `token` is the candidate's to keep",
    access: anyone,
    input: body({
      token: required(opaque),
      agree: flag().required('required'),
      version: required(versionOf('candidate')),
    }),
    output: record({ token: text }),
  },
  '/admin/user/consents': {
    method: 'POST',
    summary: "A member's declarations and consents",
    access: anyStaff,
    input: someone,
    output: consentRecord,
  },
  '/admin/candidatesToAsk': {
    method: 'POST',
    summary:
      'Approved profiles that a relative runs, whose candidate has not answered. Oldest first',
    access: anyStaff,
    input: body(byPage),
    output: record({ members: list(memberRecord), total: integer }),
  },
} as const satisfies Calls;
