import { owners, reviewers } from '#shared/contracts/access.ts';
import type { StaffSelf } from '#shared/contracts/records/staff.ts';
import type { Role } from '#shared/domain/staff.ts';

export const OWNERS = owners.roles;
export const REVIEWERS = reviewers.roles;
export const PAYMENT_READERS: readonly Role[] = ['owner', 'support'];

/** May open documents, decide, edit and answer reports. */
export const isReviewer = (staff: StaffSelf) => REVIEWERS.includes(staff.role);
