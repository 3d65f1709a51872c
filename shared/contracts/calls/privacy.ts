import { anyMember, owners } from '../access.ts';
import type { Calls } from '../contract.ts';
import { memberLink } from '../records/staff.ts';
import { byPage, userId } from '../schema/common.ts';
import { body, optional, required } from '../schema/input.ts';
import { code, paragraphs, password } from '../schema/kinds.ts';
import { done, instant, integer, list, record, text } from '../schema/output.ts';
import { passwordOrCode } from '../schema/password-or-code.ts';
import { profileNumber } from '../schema/profile-number.ts';

const zip = { contentTypes: ['application/zip'] } as const;

/** A hold goes by profile number, which a deleted account still has. */
const holdChange = body({
  profileNumber: required(profileNumber),
  reason: required(paragraphs(500)),
});

export const privacyCalls = {
  '/user/deleteUserProfile': {
    method: 'POST',
    summary:
      'Delete the profile in use, and its sign-in unless another candidate has it. A password or otp, if one is sent, must be right',
    access: anyMember,
    queryToken: true,
    input: body({ password: optional(password), otp: optional(code) }),
    /** A new `token` comes back if the sign-in has another candidate. */
    output: record({ token: text.optional() }),
  },
  '/admin/user/delete': {
    method: 'POST',
    summary: 'Delete a member',
    access: owners,
    queryToken: true,
    input: body({ userId, reason: optional(paragraphs(500)) }),
    output: done,
  },
  '/user/downloadData': {
    method: 'POST',
    summary: 'Everything kept about the member, with their photos and document, as a ZIP file',
    access: anyMember,
    input: body(passwordOrCode),
    output: zip,
  },
  '/admin/holds': {
    method: 'POST',
    summary: 'Legal holds, newest first',
    access: owners,
    input: body({
      profileNumber: optional(profileNumber),
      ...byPage,
    }),
    output: record({
      holds: list(record({ member: memberLink, reason: text, by: text, at: instant })),
      total: integer,
    }),
  },
  '/admin/holds/place': {
    method: 'POST',
    summary: 'Stop the erasure and purge of a record, live or deleted',
    access: owners,
    input: holdChange,
    output: done,
  },
  '/admin/holds/release': {
    method: 'POST',
    summary: 'End a hold. What only the hold kept is erased',
    access: owners,
    input: holdChange,
    output: done,
  },
  '/admin/holds/evidence': {
    method: 'POST',
    summary: 'What is kept of a record on hold, as a ZIP file. Each download is recorded',
    access: owners,
    input: body({ profileNumber: required(profileNumber) }),
    output: zip,
  },
} as const satisfies Calls;
