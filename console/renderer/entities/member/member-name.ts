import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { knownDetails } from './known-details.ts';

/** A member who has not given a name yet goes by their profile number. */
export function memberName(member: MemberRecord): string {
  return knownDetails(member).personalDetails?.fullName ?? member.profileNumber;
}
