import { MEMBER_STATES, type MemberState } from '#shared/domain/member-state.ts';
import { ROLES, type Role } from '#shared/domain/staff.ts';

/** States in which a staff sign-in may make only the calls that end that state. */
export const STAFF_RESTRICTIONS = ['locked', 'mustChangePassword', 'mustEnrol'] as const;
export type StaffRestriction = (typeof STAFF_RESTRICTIONS)[number];

export type Access =
  | { who: 'anyone' }
  | { who: 'gateway' }
  | { who: 'smsGateway' }
  | { who: 'monitor' }
  | { who: 'member'; states: readonly MemberState[] }
  | {
      who: 'staff';
      roles: readonly Role[];
      orTakesMoney?: true;
      despite?: readonly StaffRestriction[];
    }
  | { who: 'memberOrStaff'; states?: readonly MemberState[] };

export const anyone = { who: 'anyone' } as const;
export const gateway = { who: 'gateway' } as const;
export const smsGateway = { who: 'smsGateway' } as const;
export const monitor = { who: 'monitor' } as const;
export const memberOrStaff = { who: 'memberOrStaff' } as const;

export const members = (...states: MemberState[]) => ({ who: 'member', states }) as const;
export const anyMember = members(...MEMBER_STATES);
/** Paid up and not suspended: may work on their own profile. */
export const paidMembers = members('incomplete', 'pending', 'active', 'rejected');
export const paidMembersOrStaff = { ...memberOrStaff, states: paidMembers.states } as const;
export const browsingMembers = members('pending', 'active');

export const staff = (...roles: Role[]) => ({ who: 'staff', roles }) as const;
export const anyStaff = staff(...ROLES);
export const reviewers = staff('owner', 'reviewer');
export const owners = staff('owner');
/** These roles, and anyone whom an owner lets take money. */
export const cashiersAnd = (...roles: Role[]) =>
  ({ ...staff(...roles), orTakesMoney: true }) as const;
export const cashiers = cashiersAnd('owner');
export const staffDespite = (...despite: StaffRestriction[]) => ({ ...anyStaff, despite }) as const;
