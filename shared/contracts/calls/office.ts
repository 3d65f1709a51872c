import { AUDIT_ACTIONS } from '#shared/domain/audit.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { anyStaff, owners, reviewers } from '../access.ts';
import type { Calls } from '../contract.ts';
import { details } from '../records/details.ts';
import { memberRecord } from '../records/member.ts';
import { auditEvent } from '../records/staff.ts';
import { section, asRead, body, flag, optional, required } from '../schema/input.ts';
import { choice, email, mobile, opaque, paragraphs, version } from '../schema/kinds.ts';
import { done, list, record, text } from '../schema/output.ts';
import { date } from '../schema/profile-kinds.ts';

const userId = required(opaque);
const reason = required(paragraphs(500));

/** Newest first, fifty at a time. */
const eventPage = record({ events: list(auditEvent), nextCursor: text.nullable() });

export const memberCareCalls = {
  '/admin/user/create': {
    method: 'POST',
    summary: 'Register a walk-in member, who is e-mailed a link to set their own password',
    access: anyStaff,
    input: body({
      mobileNumber: required(mobile),
      email: required(email),
      language: optional(choice(LANGUAGES)),
    }),
    output: memberRecord,
  },
  '/admin/user/edit': {
    method: 'POST',
    summary: "Correct a member's details. Their status stays as it is",
    access: reviewers,
    input: body({
      userId,
      version: required(version),
      userDetails: details.required('required'),
      reason,
    }),
    output: memberRecord,
  },
  '/admin/user/confirmPhone': {
    method: 'POST',
    summary: 'Record that the member answered on their number',
    access: anyStaff,
    input: body({ userId }),
    output: memberRecord,
  },
  '/admin/user/changeEmail': {
    method: 'POST',
    summary: "Correct a member's e-mail address. The old one is told, and every device signed out",
    access: owners,
    input: body({
      userId,
      email: required(email),
      reason,
      seen: section({ email: asRead<string>() }),
    }),
    output: memberRecord,
  },
  '/admin/user/changeMobile': {
    method: 'POST',
    summary: "Change a member's mobile number or, with no new one, release it for its true holder",
    access: owners,
    input: body({
      userId,
      mobileNumber: optional(mobile),
      reason,
      seen: section({ mobileNumber: asRead<string>() }),
    }),
    output: memberRecord,
  },
  '/admin/user/suspend': {
    method: 'POST',
    summary: 'Suspend a member, or lift a suspension. The member reads the reason',
    access: reviewers,
    input: body({ userId, suspended: flag().required('required'), reason }),
    output: memberRecord,
  },
  '/admin/user/removePhoto': {
    method: 'POST',
    summary: 'Take one photo off a profile for good. The member reads the reason',
    access: reviewers,
    input: body({ userId, url: required(opaque), reason }),
    output: memberRecord,
  },
  '/admin/user/delete': {
    method: 'POST',
    summary: 'Delete a member',
    access: owners,
    queryToken: true,
    input: body({ userId, reason: optional(paragraphs(500)) }),
    output: done,
  },
  '/admin/user/addNote': {
    method: 'POST',
    summary: "Add a note to a member's history. Members never see notes",
    access: anyStaff,
    input: body({ userId, note: required(paragraphs(2000)) }),
    output: done,
  },
  '/admin/user/history': {
    method: 'POST',
    summary: "A member's timeline",
    access: anyStaff,
    input: body({ userId, cursor: optional(opaque) }),
    output: eventPage,
  },
  '/admin/audit': {
    method: 'POST',
    summary: 'The audit log, which no call can change',
    access: owners,
    input: body({
      action: optional(choice(AUDIT_ACTIONS)),
      staffId: optional(opaque),
      profileNumber: optional(opaque),
      from: optional(date),
      to: optional(date),
      cursor: optional(opaque),
    }),
    output: eventPage,
  },
} as const satisfies Calls;
