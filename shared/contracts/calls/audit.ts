import { AUDIT_ACTIONS } from '#shared/domain/audit.ts';
import { anyStaff, owners } from '../access.ts';
import type { Calls } from '../contract.ts';
import { auditEvent } from '../records/staff.ts';
import { userId } from '../schema/common.ts';
import { body, optional, required } from '../schema/input.ts';
import { choice, opaque, paragraphs } from '../schema/kinds.ts';
import { done, list, record, text } from '../schema/output.ts';
import { date } from '../schema/profile-kinds.ts';

/** Newest first, fifty at a time. */
const eventPage = record({ events: list(auditEvent), nextCursor: text.nullable() });

export const auditCalls = {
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
