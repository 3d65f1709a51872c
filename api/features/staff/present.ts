import type { StaffRestriction } from '#shared/contracts/access.ts';
import type { StaffRecord, StaffSelf } from '#shared/contracts/records/staff.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { takesMoney, type Staff } from '../access/models.ts';

export const presentStaff = (staff: Staff): StaffRecord => ({
  id: staff.publicId,
  name: staff.name,
  mobileNumber: staff.mobileNumber,
  role: staff.role,
  takesMoney: takesMoney(staff),
  disabled: staff.disabledAt !== null,
  hasAuthenticator: staff.enrolledAt !== null,
  lastSignInAt: isoInstant(staff.lastSignInAt),
});

export const presentStaffSelf = (staff: Staff, hold: StaffRestriction | null): StaffSelf => ({
  ...presentStaff(staff),
  hold,
});
