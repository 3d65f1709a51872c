import type { MemberRecord } from '#shared/contracts/records/member.ts';

/** A member who has not given a name yet goes by their profile number. */
export function memberName(member: MemberRecord): string {
  return member.userDetails?.personalDetails?.fullName ?? member.profileNumber;
}
