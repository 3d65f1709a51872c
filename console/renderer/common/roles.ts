import { owners, reviewers } from '#shared/contracts/access.ts';
import type { StaffSelf } from '#shared/contracts/records/staff.ts';

export const OWNERS = owners.roles;
export const REVIEWERS = reviewers.roles;

/** May open documents, decide, edit and answer reports. */
export const isReviewer = (staff: StaffSelf) => REVIEWERS.includes(staff.role);
