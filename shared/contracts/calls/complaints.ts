import type { InferType } from 'yup';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { COMPLAINT_TOPICS } from '#shared/domain/reports.ts';
import { anyone, reviewers } from '../access.ts';
import type { Calls } from '../contract.ts';
import { memberLink } from '../records/staff.ts';
import { body, flag, optional, required } from '../schema/input.ts';
import * as kind from '../schema/kinds.ts';
import { instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { profileNumber } from '../schema/profile-number.ts';

const complaint = record({
  id: text,
  reference: text,
  topic: oneOf(COMPLAINT_TOPICS),
  name: text,
  /** As typed: no one has confirmed that it is theirs. */
  email: text,
  language: oneOf(LANGUAGES),
  description: text,
  /** The member who made it, if they were signed in. */
  by: memberLink.nullable(),
  /** The profile that it names. */
  about: memberLink.nullable(),
  createdAt: instant,
  dueAt: instant,
  outcome: record({ answer: text.nullable(), by: text, at: instant }).nullable(),
});
export type Complaint = InferType<typeof complaint>;

export const complaintCalls = {
  '/complaint/create': {
    method: 'POST',
    summary: 'Complain to the grievance officer. It needs no account',
    access: anyone,
    input: body({
      topic: required(kind.choice(COMPLAINT_TOPICS)),
      profileNumber: optional(profileNumber),
      description: required(kind.paragraphs(4000)),
      name: required(kind.text(120)),
      email: required(kind.email),
    }),
    output: record({ reference: text, dueAt: instant }),
  },
  '/admin/complaints': {
    method: 'POST',
    summary: 'Complaints: open ones by deadline, others newest first',
    access: reviewers,
    passive: true,
    input: body({
      open: flag(),
      /** Finds that one, open or closed. */
      reference: optional(kind.text(40)),
      page: optional(kind.pageNumber),
      pageSize: optional(kind.pageSize),
    }),
    output: record({ complaints: list(complaint), total: integer }),
  },
  '/admin/complaints/close': {
    method: 'POST',
    summary: 'Close a complaint and email the answer. With no answer, as for spam, none is sent',
    access: reviewers,
    input: body({ complaintId: required(kind.opaque), answer: optional(kind.paragraphs(4000)) }),
    output: complaint,
  },
} as const satisfies Calls;
