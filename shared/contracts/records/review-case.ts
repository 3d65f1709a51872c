import type { InferType } from 'yup';
import { CONSENT_STATES } from '#shared/domain/consents.ts';
import { REJECT_REASONS } from '#shared/domain/review.ts';
import { bool, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { wholeDetails } from './details-view.ts';
import { codeCheck, lookalike, textFlag } from './flags.ts';
import { memberRecord } from './member.ts';
import { memberLink } from './staff.ts';
import { checks } from './verification.ts';

export const VERDICTS = ['ACTIVE', 'REJECT'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const decision = record({
  id: text,
  status: oneOf(VERDICTS),
  reason: oneOf(REJECT_REASONS).nullable(),
  note: text.nullable(),
  by: text,
  at: instant,
});
export type Decision = InferType<typeof decision>;

export const decisionReceipt = record({
  decisionId: text,
  undoUntil: instant,
  /** Whether what was approved waits for `undoUntil`, or for /admin/review/confirm. */
  held: bool,
});
export type DecisionReceipt = InferType<typeof decisionReceipt>;

export const claim = record({ mine: bool, by: text, until: instant });
export type Claim = InferType<typeof claim>;

export const reviewCase = record({
  member: memberRecord,
  claim: claim.nullable(),
  lastDecision: decision.nullable(),
  /** What has changed since `lastDecision`. */
  changes: record({
    /** Paths such as `personalDetails.lastName`. */
    fields: list(text),
    before: wholeDetails,
    photos: bool,
    document: bool,
  }).nullable(),
  /** Where a relative runs the profile, `missing` and `refused` bar its approval. */
  candidate: oneOf(CONSENT_STATES).nullable(),
  openReports: integer,
  /** `null` when no Aadhaar code was read. Support staff get neither this nor `lookalikes`. */
  code: codeCheck.nullable(),
  lookalikes: list(lookalike),
  sharesSignInWith: list(memberLink),
  textFlags: list(textFlag),
  /** What other members are told has been checked. */
  checks,
  documentErasedAt: instant.nullable(),
});
export type ReviewCase = InferType<typeof reviewCase>;
