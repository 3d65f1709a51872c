import { parseMobile } from '#shared/domain/input/mobile.ts';
import { isPlaceholderAddress } from '#api/platform/mail/placeholder-address.ts';
import type { MemberFields } from './model.ts';

export const isOfficeRun = ({ officeRunAt }: Pick<MemberFields, 'officeRunAt'>) =>
  officeRunAt !== null;

/** Only an invitation leads to a password. A walk-in, whose sign-in is reserved, can also recover one. */
export const hasNoSignIn = (member: Pick<MemberFields, 'officeRunAt' | 'email'>) =>
  isOfficeRun(member) && isPlaceholderAddress(member.email);

export const keepsContactsAtOffice = (
  member: Pick<MemberFields, 'officeRunAt' | 'contactsAgreedAt'>,
) => isOfficeRun(member) && member.contactsAgreedAt === null;

export const hasOfficeConsent = ({ officeConsent }: Pick<MemberFields, 'officeConsent'>) =>
  officeConsent !== null && officeConsent !== 'withdrawn';

/** The change that makes a profile the family's own, with its first mobile number as the sign-in. */
export function handedOver(member: MemberFields): Partial<MemberFields> {
  const mobileNumber =
    member.mobileNumber ?? member.phones.find((phone) => parseMobile(phone).ok) ?? null;
  // Members could not have its contact details until now, so they do not open to everyone unasked.
  const guarded = member.approvedAt !== null && keepsContactsAtOffice(member);
  return {
    officeRunAt: null,
    mobileNumber,
    phones: member.phones.filter((phone) => phone !== mobileNumber),
    email: member.contactEmail ?? member.email,
    contactEmail: null,
    withheldAt: member.officeConsent === 'withdrawn' ? member.withheldAt : null,
    contactVisibility: guarded ? 'acceptedInterests' : member.contactVisibility,
  };
}
