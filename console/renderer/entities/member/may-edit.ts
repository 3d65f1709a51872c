import { isReviewer } from '#console/renderer/common/roles.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { StaffSelf } from '#shared/contracts/records/staff.ts';

export const mayEdit = (staff: StaffSelf, member: MemberRecord) =>
  member.officeRun || isReviewer(staff);
