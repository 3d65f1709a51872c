import type { InferType } from 'yup';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { COMPLAINT_TOPICS, REPORT_ACTIONS, REPORT_CATEGORIES } from '#shared/domain/reports.ts';
import { anyone, browsingMembers, members, reviewers } from '../access.ts';
import type { Calls } from '../contract.ts';
import { note } from '../records/message.ts';
import { memberLink } from '../records/staff.ts';
import { byPage } from '../schema/common.ts';
import { body, flag, optional, required } from '../schema/input.ts';
import {
  choice,
  email,
  opaque,
  paragraphs,
  phone,
  text as line,
  messageSeq,
} from '../schema/kinds.ts';
import { bool, done, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { profileNumber } from '../schema/profile-number.ts';

const report = record({
  id: text,
  category: oneOf([...REPORT_CATEGORIES, 'appeal'] as const),
  description: text,
  member: memberLink,
  /** For a deleted account: the later ones that seem to be the same person's. */
  cameBackAs: list(memberLink),
  /** `null` for an appeal. */
  reporter: memberLink.nullable(),
  /** It hid the member's photos, which come back when it is closed. */
  hidPhotos: bool,
  hasConversation: bool,
  createdAt: instant,
  dueAt: instant,
  outcome: record({
    action: oneOf(REPORT_ACTIONS),
    note: text.nullable(),
    by: text,
    at: instant,
  }).nullable(),
});
export type Report = InferType<typeof report>;

const complaint = record({
  id: text,
  reference: text,
  topic: oneOf(COMPLAINT_TOPICS),
  name: text,
  /** As typed: no one has confirmed that it is theirs. */
  email: text.nullable(),
  phone: text.nullable(),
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

export const moderationCalls = {
  '/user/pastContacts': {
    method: 'POST',
    summary: 'Those whom this member dealt with and can no longer see, to report. Twenty at a time',
    access: browsingMembers,
    input: body({ cursor: optional(opaque) }),
    output: record({
      contacts: list(
        record({
          id: text,
          profileNumber: text,
          /** The latest interest, or opening of contact details, by either. */
          at: instant,
          lastMessageAt: instant.nullable(),
        }),
      ),
      nextCursor: text.nullable(),
    }),
  },
  '/report/create': {
    method: 'POST',
    summary: 'Report a profile to staff, also one that is now hidden or was lately deleted',
    access: browsingMembers,
    queryToken: true,
    input: body({
      reportedUserId: required(opaque),
      description: required(paragraphs(2000)),
      category: optional(choice(REPORT_CATEGORIES)),
      /** Lets staff read the notes and messages between the two, as they are now. */
      withConversation: flag(),
    }),
    output: done,
  },
  '/user/appeal': {
    method: 'POST',
    summary: 'Appeal against a suspension',
    access: members('suspended'),
    input: body({ description: required(paragraphs(2000)) }),
    output: done,
  },
  '/user/appealStatus': {
    method: 'GET',
    summary: 'The latest appeal against the present suspension',
    access: members('suspended'),
    output: record({
      appeal: record({ at: instant, open: bool, answer: text.nullable() }).nullable(),
    }),
  },
  '/admin/reports': {
    method: 'POST',
    summary: 'Reports and appeals: open ones by deadline, others newest first',
    access: reviewers,
    passive: true,
    input: body({
      open: flag(),
      /** Only those about this member. */
      userId: optional(opaque),
      /** The same, also for a deleted account. */
      profileNumber: optional(profileNumber),
      reportId: optional(opaque),
      ...byPage,
    }),
    output: record({ reports: list(report), total: integer }),
  },
  '/admin/reports/resolve': {
    method: 'POST',
    summary:
      'Close a report or an appeal. Warn and suspend need a note; on a deleted account they uphold it',
    access: reviewers,
    input: body({
      reportId: required(opaque),
      action: required(choice(REPORT_ACTIONS)),
      note: optional(paragraphs(500)),
    }),
    output: report,
  },
  '/admin/reports/conversation': {
    method: 'POST',
    summary: 'The conversation that came with a report, a hundred messages at a time. Recorded',
    access: reviewers,
    input: body({ reportId: required(opaque), before: optional(messageSeq) }),
    output: record({
      messages: list(note.shape({ seq: integer, byReporter: bool, at: instant })),
    }),
  },
  '/complaint/create': {
    method: 'POST',
    summary: 'Complain to the grievance officer. It needs no account',
    access: anyone,
    input: body({
      topic: required(choice(COMPLAINT_TOPICS)),
      profileNumber: optional(profileNumber),
      description: required(paragraphs(4000)),
      name: required(line(120)),
      /** One of these two is needed. */
      email: optional(email),
      phone: optional(phone),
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
      reference: optional(line(40)),
      ...byPage,
    }),
    output: record({ complaints: list(complaint), total: integer }),
  },
  '/admin/complaints/close': {
    method: 'POST',
    summary: 'Close a complaint and email the answer. With no answer, as for spam, none is sent',
    access: reviewers,
    input: body({ complaintId: required(opaque), answer: optional(paragraphs(4000)) }),
    output: complaint,
  },
} as const satisfies Calls;
