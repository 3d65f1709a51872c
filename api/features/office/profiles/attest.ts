import {
  CONSENT_VERSIONS,
  type AgreementMethod,
  type ConsentAnswer,
} from '#shared/domain/consents.ts';
import type { DocumentType } from '#shared/domain/uploads.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { recordAnswers } from '#api/features/consents/answer.ts';
import { documentSeenOf, verificationOf } from '#api/features/members/checks.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { changeMember } from '#api/features/members/store.ts';
import { announceToConnections } from '#api/features/relations/browsing/connections.ts';
import { settleStatus } from './settle-status.ts';

export interface Attestation {
  consent?: AgreementMethod | null;
  documentSeen?: DocumentType | null;
  shareContacts?: boolean;
}

/** A member who has a sign-in answers for their own consent and contact details. */
function requireOfficeRun(member: Member): void {
  if (!isOfficeRun(member)) throw new ApiError('NOT_OFFICE_RUN');
}

async function recordFamilyAnswer(tx: Tx, member: Member, answer: ConsentAnswer) {
  const answers = (['profile', 'candidate'] as const).map((purpose) => ({
    purpose,
    version: CONSENT_VERSIONS[purpose],
    answer,
  }));
  const source = { channel: 'staff', language: member.language, address: null } as const;
  return (await recordAnswers(tx, member, answers, source)).member;
}

export async function recordConsent(tx: Tx, by: Staff, before: Member, method: AgreementMethod) {
  requireOfficeRun(before);
  if (before.officeConsent === method) return before;
  await recordEvent(tx, by, 'consentAttested', before, { reason: method });
  return recordFamilyAnswer(tx, await changeMember(tx, before, { officeConsent: method }), 'given');
}

export async function recordSight(tx: Tx, by: Staff, before: Member, document: DocumentType) {
  if (documentSeenOf(before) === document) return before;
  await recordEvent(tx, by, 'documentSeen', before, { reason: document });
  const { document: passed, seenAtOffice } = verificationOf(before);
  // What a reviewer has passed says more, and stays on the badge.
  if (passed && !seenAtOffice) return before;
  return changeMember(tx, before, {
    verification: { document, certificate: null, seenAtOffice: true },
  });
}

async function recordSharing(tx: Tx, by: Staff, before: Member, agreed: boolean) {
  requireOfficeRun(before);
  if (agreed === (before.contactsAgreedAt !== null)) return before;
  await recordEvent(tx, by, agreed ? 'contactsShared' : 'contactsKept', before);
  return changeMember(tx, before, { contactsAgreedAt: agreed ? tx.now() : null });
}

/** Saying the same thing again changes nothing, and adds no line to the history. */
export async function attest(tx: Tx, by: Staff, before: Member, given: Attestation) {
  const { consent, documentSeen, shareContacts } = given;
  let member = before;
  if (consent) member = await recordConsent(tx, by, member, consent);
  if (documentSeen) member = await recordSight(tx, by, member, documentSeen);
  if (shareContacts !== undefined) member = await recordSharing(tx, by, member, shareContacts);
  return settleStatus(tx, by, member);
}

export async function withdrawConsent(tx: Tx, by: Staff, before: Member, note?: string | null) {
  requireOfficeRun(before);
  if (before.officeConsent === 'withdrawn') return before;
  await recordEvent(tx, by, 'consentWithdrawn', before, { note: note ?? undefined });
  const guarded = await changeMember(tx, before, { contactsAgreedAt: null });
  const member = await recordFamilyAnswer(tx, guarded, 'refused');
  await announceToConnections(tx, member);
  return settleStatus(tx, by, member);
}
