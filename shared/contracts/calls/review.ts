import { AGREEMENT_METHODS } from '#shared/domain/consents.ts';
import { REJECT_REASONS, REVIEW_QUEUES } from '#shared/domain/review.ts';
import { MAX_PHOTOS } from '#shared/domain/uploads.ts';
import { REVIEWED_FIELDS } from '#shared/profile/reviewed.ts';
import { anyStaff, reviewers } from '../access.ts';
import type { Calls } from '../contract.ts';
import { textFlag } from '../records/flags.ts';
import { claim, decision, decisionReceipt, reviewCase, VERDICTS } from '../records/review-case.ts';
import { memberLink } from '../records/staff.ts';
import { byPage, someone } from '../schema/common.ts';
import { body, flag, listOf, optional, required } from '../schema/input.ts';
import * as kind from '../schema/kinds.ts';
import { done, instant, integer, list, record } from '../schema/output.ts';
import { date } from '../schema/profile-kinds.ts';

const queue = required(kind.choice(REVIEW_QUEUES));
const note = optional(kind.paragraphs(500));
const aDecision = body({ decisionId: required(kind.opaque) });
const delivery = {
  /** What is approved takes effect only once it can no longer be undone. The console sets it. */
  hold: flag(),
  /** Sending the same one again answers the first receipt. */
  clientId: optional(kind.opaque),
};
const backlog = record({ waiting: integer, oldestAt: instant.nullable() });

export const reviewCalls = {
  '/admin/user/get': {
    method: 'POST',
    summary: 'One member, with the last decision and what has changed since',
    access: anyStaff,
    input: someone,
    output: reviewCase,
  },
  '/admin/user/update': {
    method: 'POST',
    summary: 'Approve or reject the member with this mobileNumber or userId',
    access: reviewers,
    queryToken: true,
    input: body({
      mobileNumber: optional(kind.mobile),
      userId: optional(kind.opaque),
      status: required(kind.choice(VERDICTS)),
      /** One of the reject reasons. Other text is kept as the note of reason `other`. */
      reason: optional(kind.paragraphs(500)),
      note,
      version: optional(kind.version),
      /** With the approval of a relative's profile: how the candidate gave staff their agreement. */
      candidateAgreed: optional(kind.choice(AGREEMENT_METHODS)),
      ...delivery,
    }),
    output: decisionReceipt,
  },
  '/admin/review/undo': {
    method: 'POST',
    summary:
      "Take one's own decision on a profile or photos back within its minute, e-mail and all",
    access: reviewers,
    input: aDecision,
    output: reviewCase.shape({
      /** By or of this member since the decision. A held approval opens none. */
      contactsOpened: integer,
    }),
  },
  '/admin/review/confirm': {
    method: 'POST',
    summary: "End the minute of one's own decision now: what it held takes effect",
    access: reviewers,
    input: aDecision,
    output: done,
  },
  '/admin/review/next': {
    method: 'POST',
    summary: 'Claim the longest-waiting case that no one else holds and that is not in skip',
    access: reviewers,
    input: body({ queue, skip: listOf(required(kind.opaque), 200) }),
    output: record({ case: reviewCase.nullable(), waiting: integer }),
  },
  '/admin/review/claim': {
    method: 'POST',
    summary: 'Claim a waiting case, or renew the claim. Answers who holds it',
    access: reviewers,
    passive: true,
    input: someone,
    output: record({ claim: claim.nullable() }),
  },
  '/admin/review/release': {
    method: 'POST',
    summary: "Give up one's claim on a case",
    access: reviewers,
    passive: true,
    input: someone,
    output: done,
  },
  '/admin/review/photos': {
    method: 'POST',
    summary: "Decide an approved member's new photos and changes: those named go, the rest show",
    access: reviewers,
    input: someone.shape({
      version: required(kind.version),
      reject: listOf(required(kind.exactText(500)), MAX_PHOTOS),
      rejectChanges: listOf(required(kind.choice(REVIEWED_FIELDS)), REVIEWED_FIELDS.length),
      reason: optional(kind.choice(REJECT_REASONS)),
      note,
      ...delivery,
    }),
    output: decisionReceipt,
  },
  '/admin/review/backlog': {
    method: 'GET',
    summary: 'How much is waiting in each queue',
    access: anyStaff,
    passive: true,
    output: record({
      profiles: backlog,
      photos: backlog,
      reports: backlog,
      complaints: backlog,
      texts: backlog,
      confirmations: backlog,
    }),
  },
  '/admin/review/texts': {
    method: 'POST',
    summary: 'Approved profiles with a phone number or a link in their text, longest there first',
    access: reviewers,
    input: body(byPage),
    output: record({
      profiles: list(
        record({ member: memberLink, version: integer, flags: list(textFlag), at: instant }),
      ),
      total: integer,
    }),
  },
  '/admin/review/clearText': {
    method: 'POST',
    summary: "Let a profile's flagged text stay. It is listed again if what was found changes",
    access: reviewers,
    input: someone.shape({ version: required(kind.version) }),
    output: done,
  },
  '/admin/decisions': {
    method: 'POST',
    summary: 'Decisions that stand, newest first',
    access: anyStaff,
    input: body({
      status: optional(kind.choice(VERDICTS)),
      from: optional(date),
      to: optional(date),
      ...byPage,
    }),
    output: record({
      decisions: list(decision.shape({ member: memberLink, waitedMinutes: integer.nullable() })),
      total: integer,
      /** Over all pages, of the decisions on waiting profiles. */
      averageMinutes: integer.nullable(),
    }),
  },
} as const satisfies Calls;
