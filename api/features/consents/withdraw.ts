import { CONSENT_VERSIONS, type WITHDRAWABLE } from '#shared/domain/consents.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import { recordEvent } from '../audit/record.ts';
import { isOnHold } from '#api/features/members/legal-holds.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';
import type { Member } from '../members/model.ts';
import { changeMember } from '../members/store.ts';
import { eraseDocument } from '../media/erase-document.ts';
import { recordAnswers, sourceOf } from './answer.ts';

/** `before` must be locked. A check that was already made stands. */
export async function withdraw(
  tx: Tx,
  before: Member,
  purpose: (typeof WITHDRAWABLE)[number],
  origin: Origin,
): Promise<Member> {
  // It erases the document, which nothing can bring back.
  if (purpose === 'identityCheck') await requireConfirmedHolder(tx, before);
  const answer = { purpose, version: CONSENT_VERSIONS[purpose], answer: 'refused' } as const;
  const source = sourceOf('account', origin);
  const { member, changed } = await recordAnswers(tx, before, [answer], source);
  if (changed) await recordEvent(tx, member, 'consentWithdrawn', member);
  if (purpose !== 'identityCheck' || (await isOnHold(tx, member.id))) return member;

  const erased = await eraseDocument(tx, member);
  if (erased.status === 'ACTIVE' || erased.status === 'REJECT') return erased;
  // No one has checked it, so the profile leaves the queue until it has a document again.
  const incomplete = { status: null, submittedAt: null, photosSubmittedAt: null };
  return changeMember(tx, erased, { ...incomplete, documentErasedAt: null });
}
