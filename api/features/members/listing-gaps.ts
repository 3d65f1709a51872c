import type { ListingGap } from '#shared/domain/office.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import type { Scope } from '#api/platform/services.ts';
import { hasDocumentBehindIt } from './checks.ts';
import { ageOf, leastAgeOf } from './details.ts';
import { isPaid } from './eligibility.ts';
import type { MemberFields } from './model.ts';

const ESSENTIALS = ['firstName', 'gender', 'dateOfBirth', 'marriageStatus'] as const;

/** The fields without which no profile is listed, and that these details lack. */
export const missingEssentials = ({ personalDetails }: PartialDetails) =>
  ESSENTIALS.filter((name) => !personalDetails?.[name]);

const thatHold = (gaps: Partial<Record<ListingGap, boolean>>) =>
  (Object.keys(gaps) as ListingGap[]).filter((gap) => gaps[gap]);

/** What a reviewer would have no profile to judge without. */
export function reviewGaps(scope: Scope, member: MemberFields): ListingGap[] {
  const { details, officeConsent } = member;
  const personal = details.personalDetails;
  return thatHold({
    name: !personal?.firstName,
    gender: !personal?.gender,
    dateOfBirth: !personal?.dateOfBirth,
    marriageStatus: (personal?.marriageStatus ?? 'Married') === 'Married',
    tooYoung: (ageOf(details, scope.now()) ?? Infinity) < leastAgeOf(scope, personal?.gender),
    remark: member.remark !== null,
    consent: officeConsent === null,
    consentWithdrawn: officeConsent === 'withdrawn',
    // A listed profile was passed with one, whatever has been erased or corrected since.
    document: member.status !== 'ACTIVE' && !hasDocumentBehindIt(member),
  });
}

type Standing = Pick<MemberFields, 'marriedAt' | 'suspendedAt' | 'pausedAt' | 'officeConsent'>;

/** What the site knows, and a register would say in a remark. */
export const reasonNotToShow = (member: Standing): ListingGap | undefined =>
  thatHold({
    married: member.marriedAt !== null,
    suspended: member.suspendedAt !== null,
    paused: member.pausedAt !== null,
    consentWithdrawn: member.officeConsent === 'withdrawn',
  })[0];

/** What hides any profile, however complete it is. */
export const standingGaps = (scope: Scope, member: MemberFields): ListingGap[] =>
  thatHold({
    membership: !isPaid(member, scope.now()),
    suspended: member.suspendedAt !== null,
    married: member.marriedAt !== null,
    paused: member.pausedAt !== null,
  });

/** All that keeps a profile which the office runs out of sight, but for the approval itself. */
export const listingGaps = (scope: Scope, member: MemberFields): ListingGap[] => [
  ...reviewGaps(scope, member),
  ...standingGaps(scope, member),
];
