import type { InferType } from 'yup';
import { REPORT_ACTIONS, REPORT_CATEGORIES } from '#shared/domain/reports.ts';
import { reviewers } from '../access.ts';
import type { Calls } from '../contract.ts';
import { memberLink } from '../records/staff.ts';
import { body, flag, optional, required } from '../schema/input.ts';
import { choice, opaque, pageNumber, pageSize, paragraphs } from '../schema/kinds.ts';
import { bool, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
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

export const reportCalls = {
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
      page: optional(pageNumber),
      pageSize: optional(pageSize),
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
} as const satisfies Calls;
