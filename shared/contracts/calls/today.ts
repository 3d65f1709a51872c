import type { InferType } from 'yup';
import { CALL_OUTCOMES, FOLLOW_UP_REASONS, TODAY_LISTS } from '#shared/domain/follow-ups.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { anyStaff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { auditEvent, memberLink } from '../records/staff.ts';
import { someone, userId } from '../schema/common.ts';
import { body, optional, required } from '../schema/input.ts';
import { choice, opaque, pageNumber, paragraphs } from '../schema/kinds.ts';
import { bool, day, done, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { date } from '../schema/profile-kinds.ts';
import { selectionFields } from './directory.ts';

const colleague = record({ id: text, name: text });

/** Someone to ring, and why. */
const toRing = record({
  member: memberLink.shape({ id: text }),
  /** The one to ring first comes first. */
  phones: list(text),
  language: oneOf(LANGUAGES),
  officeRun: bool,
  reason: oneOf(FOLLOW_UP_REASONS),
  /** The other person concerned, such as the sender of an interest. */
  about: memberLink.nullable(),
  /** `null` for a renewal or a stuck member whom no one has rung yet. */
  dueOn: day.nullable(),
  staff: colleague.nullable(),
  note: text.nullable(),
  /** For an interest: what its sender wrote. */
  message: text.nullable(),
  /** For a renewal. */
  paidUntil: instant.nullable(),
  /** For a stuck member: what they have yet to do. */
  step: oneOf(['payment', 'details', 'photos', 'correction'] as const).nullable(),
});
export type ToRing = InferType<typeof toRing>;

const note = optional(paragraphs(500));

export const todayCalls = {
  '/admin/today/counts': {
    method: 'GET',
    summary:
      "The length of each of today's lists, up to 1,000. A list that is not the caller's work is null",
    access: anyStaff,
    passive: true,
    output: record({
      mine: integer,
      everyone: integer,
      interests: integer,
      renewals: integer.nullable(),
      stuck: integer.nullable(),
      /** Office-run profiles whose consent is yet to be recorded. */
      withoutConsent: integer,
      /** Biodatas that have been read, and wait to be checked. */
      drafts: integer,
    }),
  },
  '/admin/today': {
    method: 'POST',
    summary: "Ten rows of one of today's lists, the most pressing first. Pages count from 0",
    access: anyStaff,
    passive: true,
    input: body({ list: required(choice(TODAY_LISTS)), page: optional(pageNumber) }),
    output: record({ rows: list(toRing), total: integer }),
  },
  '/admin/user/calls': {
    method: 'POST',
    summary: "A member's open follow-ups and latest calls. Older calls are in the history",
    access: anyStaff,
    input: someone,
    output: record({ phones: list(text), followUps: list(toRing), calls: list(auditEvent) }),
  },
  '/admin/user/logCall': {
    method: 'POST',
    summary:
      'Log a call, and with `nextOn` when to ring again, or else close its follow-up. ' +
      'With no outcome, only plan the call. `accepted` and `declined` answer an interest for an office-run family',
    access: anyStaff,
    input: body({
      userId,
      /** With `aboutId`, the follow-up's `reason` and `about`. A plain `call` unless given. */
      topic: optional(choice(FOLLOW_UP_REASONS)),
      aboutId: optional(opaque),
      outcome: optional(choice(CALL_OUTCOMES)),
      note,
      nextOn: optional(date),
      /** Who is to ring next. Anyone, unless given. */
      staffId: optional(opaque),
    }),
    output: done,
  },
  '/admin/users/assign': {
    method: 'POST',
    summary: 'Give a colleague up to 500 members to ring, today unless `dueOn` is given',
    access: anyStaff,
    input: body({ staffId: required(opaque), dueOn: optional(date), note, ...selectionFields }),
    output: record({ assigned: integer }),
  },
  '/admin/colleagues': {
    method: 'GET',
    summary: 'The staff to whom a call can be given',
    access: anyStaff,
    output: record({ colleagues: list(colleague) }),
  },
} as const satisfies Calls;
