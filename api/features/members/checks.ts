import type { Checks, Verification } from '#shared/contracts/records/verification.ts';
import type { MemberFields } from './model.ts';

type Checked = Pick<
  MemberFields,
  'verification' | 'status' | 'phoneConfirmedAt' | 'emailConfirmedAt'
>;

export const NOTHING_VERIFIED: Verification = { document: null, certificate: null };

/** An approval with no record of its own had a document, of a kind that no one noted. */
export const verificationOf = ({ verification, status }: Checked): Verification =>
  verification ??
  (status === 'ACTIVE' ? { document: 'unspecified', certificate: null } : NOTHING_VERIFIED);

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
