import type { Checks, Verification } from '#shared/contracts/records/verification.ts';
import { DOCUMENT_REASONS, type MissingPart } from '#shared/domain/review.ts';
import type { MemberFields } from './model.ts';

type Checked = Pick<
  MemberFields,
  'verification' | 'status' | 'phoneConfirmedAt' | 'emailConfirmedAt'
>;

export const NOTHING_VERIFIED: Verification = { document: null, certificate: null };

export const verificationOf = ({ verification }: Checked) => verification ?? NOTHING_VERIFIED;

/** The document is stored, or was passed before its erasure and has not been rejected since. */
function hasDocumentBehindIt(member: MemberFields): boolean {
  if (member.documentFront !== null) return true;
  const overturned = member.rejection && DOCUMENT_REASONS.includes(member.rejection.reason);
  return !overturned && verificationOf(member).document !== null;
}

/** A photo is needed only for the first approval: an approved member may take down their last. */
export function missingParts(member: MemberFields): MissingPart[] {
  if (member.status !== 'PENDING' && member.status !== 'REJECT') return [];
  const parts: MissingPart[] = [];
  if (member.photos.length === 0 && member.approvedAt === null) parts.push('photo');
  if (!hasDocumentBehindIt(member)) parts.push('document');
  return parts;
}

export function presentChecks(member: Checked): Checks {
  const { document, certificate } =
    member.status === 'ACTIVE' ? verificationOf(member) : NOTHING_VERIFIED;
  return {
    document,
    signedCode: certificate !== null,
    phone: member.phoneConfirmedAt !== null,
    email: member.emailConfirmedAt !== null,
  };
}
