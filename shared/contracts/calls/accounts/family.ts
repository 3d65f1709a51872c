import type { InferType } from 'yup';
import { MEMBER_STATES } from '#shared/domain/member-state.ts';
import { anyMember, anyone } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { agreedVersions } from '../../records/consent.ts';
import { memberInfo } from '../../records/member.ts';
import { someone } from '../../schema/common.ts';
import { body, optional, required } from '../../schema/input.ts';
import { code, email, mobile, newPassword, opaque } from '../../schema/kinds.ts';
import { instant, list, oneOf, record, text } from '../../schema/output.ts';
import { passwordOrCode } from '../../schema/password-or-code.ts';
import { namePart } from '../../schema/profile-kinds.ts';

const named = { profileNumber: text, fullName: text.nullable() };

const candidate = record({ id: text, ...named, state: oneOf(MEMBER_STATES) });
export type Candidate = InferType<typeof candidate>;

export const familyCalls = {
  '/user/candidates': {
    method: 'GET',
    summary: 'The candidates on this sign-in, oldest first',
    access: anyMember,
    output: record({ candidates: list(candidate) }),
  },
  '/user/candidates/add': {
    method: 'POST',
    summary: 'Add a candidate to this sign-in. The profile in use stays the same',
    access: anyMember,
    input: body({ firstName: required(namePart), consents: agreedVersions }),
    output: candidate,
  },
  '/user/candidates/switch': {
    method: 'POST',
    summary: "Make another candidate this token's profile in use",
    access: anyMember,
    input: someone,
    output: memberInfo,
  },
  '/user/candidates/handOver': {
    method: 'POST',
    summary:
      'Move the candidate in use to the number that numberOtp proves. The new token is on another candidate',
    access: anyMember,
    input: body({ mobileNumber: required(mobile), numberOtp: required(code), ...passwordOrCode }),
    output: record({ token: text }),
  },
  '/user/candidates/handOverLink': {
    method: 'POST',
    summary: 'Make a link by which the candidate in use moves to a sign-in of their own',
    access: anyMember,
    input: body(passwordOrCode),
    output: record({ url: text, expiresAt: instant }),
  },
  '/handOver/open': {
    method: 'POST',
    summary: 'Whom a hand-over link is for',
    access: anyone,
    input: body({ token: required(opaque) }),
    output: record(named),
  },
  '/handOver/accept': {
    method: 'POST',
    summary: 'Move the candidate of a hand-over link to this number and password, and sign in',
    access: anyone,
    input: body({
      token: required(opaque),
      mobileNumber: required(mobile),
      email: optional(email),
      password: required(newPassword),
    }),
    output: record({ token: text, id: text }),
  },
} as const satisfies Calls;
