import { CONSENT_VERSIONS, type AgreementMethod } from '#shared/domain/consents.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { ConsentRow } from '#api/features/consents/ledger.ts';
import type { Origin } from '../access/handlers.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { sourceOf } from '../consents/answer.ts';
import { neededCandidateState } from '../consents/candidate.ts';
import { missingParts } from '../members/checks.ts';
import type { Member } from '../members/model.ts';

const cannotApprove = (why: keyof TextNamespaces['review']['cannotApprove']) =>
  new ApiError('DECISION_NOT_ALLOWED', { message: (t) => t(`review:cannotApprove.${why}`) });

export function requireAllParts(member: Member): void {
  const [part] = missingParts(member);
  if (part) throw cannotApprove(part);
}

/**
 * A relative's profile needs the candidate's agreement. If that is recorded now, this returns its
 * row's id, so that undoing the approval can take it back. The family's link is left working.
 */
export async function requireCandidate(
  tx: Tx,
  member: Member,
  { by, way, origin }: { by: Staff; way: AgreementMethod | null | undefined; origin: Origin },
): Promise<number | undefined> {
  const state = await neededCandidateState(tx, member);
  if (state === 'refused') throw cannotApprove('candidateRefused');
  if (state !== 'missing') return undefined;
  if (!way) throw cannotApprove('candidateNotAsked');

  await recordEvent(tx, by, 'candidateAgreed', member, { reason: way });
  const { id } = await ConsentRow.query(tx.db).insert({
    memberId: member.id,
    purpose: 'candidate',
    version: CONSENT_VERSIONS.candidate,
    answer: 'given',
    ...sourceOf('staff', origin),
    at: tx.now(),
  });
  return id;
}
