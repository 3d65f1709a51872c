import type { Verification } from '#shared/contracts/records/verification.ts';
import { FIELD, namesWith } from '#shared/profile/fields.ts';
import type { Scope } from '#api/platform/services.ts';
import { NOTHING_VERIFIED, verificationOf } from '../members/checks.ts';
import type { Member } from '../members/model.ts';
import { matchingCertificate } from '#api/features/media/check-code.ts';

/** What a reviewer compared with the document. */
const IDENTITY_FIELDS = namesWith('review', 'identity').map(
  (name) => `${FIELD[name].group}.${name}`,
);

export const touchesIdentity = (changed: string[]) =>
  changed.some((field) => IDENTITY_FIELDS.includes(field));

/** If the document is erased, the verification from the earlier approval is kept. */
export async function verifiedByApproval(scope: Scope, member: Member): Promise<Verification> {
  if (member.documentFront === null) return verificationOf(member);
  return {
    document: member.documentType ?? 'unspecified',
    certificate: await matchingCertificate(scope, member),
  };
}

/** After staff correct a name, birth date or gender, which needs no new approval. */
export async function verifiedByCorrection(scope: Scope, corrected: Member): Promise<Verification> {
  if (corrected.status !== 'ACTIVE' || corrected.documentFront === null) return NOTHING_VERIFIED;
  return {
    ...verificationOf(corrected),
    certificate: await matchingCertificate(scope, corrected),
  };
}
