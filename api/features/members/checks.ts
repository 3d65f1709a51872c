import type { Checks, Verification } from '#shared/contracts/records/verification.ts';
import { DOCUMENT_REASONS, type MissingPart } from '#shared/domain/review.ts';
import type { DocumentType } from '#shared/domain/uploads.ts';
import type { MemberFields } from './model.ts';
import { isOfficeRun } from './office-run.ts';

type Checked = Pick<
  MemberFields,
  'verification' | 'status' | 'phoneConfirmedAt' | 'shownMobileNumber' | 'emailConfirmedAt'
>;

export const NOTHING_VERIFIED: Verification = { document: null, certificate: null };

export const verificationOf = ({ verification }: Checked) => verification ?? NOTHING_VERIFIED;

/** The document is stored, or was seen or passed and has not been rejected since. */
export function hasDocumentBehindIt(member: MemberFields): boolean {
  if (member.documentFront !== null) return true;
  const overturned = member.rejection && DOCUMENT_REASONS.includes(member.rejection.reason);
  return !overturned && verificationOf(member).document !== null;
}

/** A photo is needed only for the first approval of a profile that the member runs. */
export function missingParts(member: MemberFields): MissingPart[] {
  if (member.status !== 'PENDING' && member.status !== 'REJECT') return [];
  const parts: MissingPart[] = [];
  const needsPhoto = member.approvedAt === null && !isOfficeRun(member);
  if (needsPhoto && member.photos.length === 0) parts.push('photo');
  if (!hasDocumentBehindIt(member)) parts.push('document');
  return parts;
}

/** The kind of document whose original staff have seen. */
export function documentSeenOf(member: Checked): DocumentType | null {
  const { document, seenAtOffice } = verificationOf(member);
  return seenAtOffice && document !== 'unspecified' ? document : null;
}

export function presentChecks(member: Checked): Checks {
  const {
    document,
    certificate,
    seenAtOffice = false,
  } = member.status === 'ACTIVE' ? verificationOf(member) : NOTHING_VERIFIED;
  return {
    document,
    seenAtOffice,
    signedCode: certificate !== null,
    // While a new number waits for review, others are given the old one.
    phone: member.phoneConfirmedAt !== null && member.shownMobileNumber === null,
    email: member.emailConfirmedAt !== null,
  };
}
