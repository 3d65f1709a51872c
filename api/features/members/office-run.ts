import { parseMobile } from '#shared/domain/input/mobile.ts';
import type { MemberFields } from './model.ts';

export const isOfficeRun = ({ officeRunAt }: Pick<MemberFields, 'officeRunAt'>) =>
  officeRunAt !== null;

/** Only an invitation leads to a password. A walk-in, whose sign-in is reserved, can also recover one. */
export const hasNoSignIn = (member: Pick<MemberFields, 'officeRunAt' | 'email'>) =>
  isOfficeRun(member) && member.email === null;

export const keepsContactsAtOffice = (
  member: Pick<MemberFields, 'officeRunAt' | 'contactsAgreedAt'>,
) => isOfficeRun(member) && member.contactsAgreedAt === null;

export const hasOfficeConsent = ({ officeConsent }: Pick<MemberFields, 'officeConsent'>) =>
  officeConsent !== null && officeConsent !== 'withdrawn';

const firstMobileOf = ({ mobileNumber, phones }: MemberFields) =>
  mobileNumber ?? phones.find((phone) => parseMobile(phone).ok) ?? null;

/** The change that makes a profile the family's own, with `mobileNumber` as the sign-in. */
export function handedOver(
  member: MemberFields,
  mobileNumber = firstMobileOf(member),
): Partial<MemberFields> {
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
