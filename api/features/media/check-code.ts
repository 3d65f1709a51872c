import type { Agreement, CodeCheck } from '#shared/contracts/records/flags.ts';
import { compareNames } from '#shared/domain/names/likeness.ts';
import type { Scope } from '#api/platform/services.ts';
import { fullNameOf } from '#api/features/members/details.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import { certificateOf, codeOf } from './sealed-codes.ts';

function compareBirths(onProfile: string, onCard: string): Agreement {
  if (onProfile === onCard) return 'same';
  const [year, month, day] = onProfile.split('-');
  // The year alone, 1 January written for it, or the day and month changed over.
  const near = [year, `${year}-01-01`, `${year}-${day}-${month}`];
  return near.includes(onCard) ? 'close' : 'different';
}

/** `null` when no Aadhaar code was read from the member's document. */
export async function checkCode(scope: Scope, member: MemberFields): Promise<CodeCheck | null> {
  const code = await codeOf(scope, member);
  if (!code) return null;
  const { holder } = code;
  const personal = member.details.personalDetails;
  const signer = certificateOf(scope, code);
  const unverified = scope.config.identity.certificates.length > 0 ? 'noMatch' : 'noCertificates';
  const genders = holder.gender === personal?.gender ? 'same' : 'different';
  return {
    signature: signer ? 'verified' : code.signature ? unverified : 'unsigned',
    certificate: signer && { file: signer.file, fingerprint: signer.fingerprint },
    holder,
    name: personal?.firstName
      ? compareNames(fullNameOf(member.details), holder.name)
      : 'notChecked',
    birthDate:
      personal?.dateOfBirth && holder.born
        ? compareBirths(personal.dateOfBirth, holder.born)
        : 'notChecked',
    gender: personal?.gender && holder.gender ? genders : 'notChecked',
  };
}

/** The certificate's fingerprint, if a verified code says just what the profile says. */
export async function matchingCertificate(scope: Scope, member: MemberFields) {
  const check = await checkCode(scope, member);
  if (!check?.certificate) return null;
  const matches = [check.name, check.birthDate, check.gender].every((each) => each === 'same');
  return matches ? check.certificate.fingerprint : null;
}
