import type { Verdict } from '#shared/contracts/records/review-case.ts';
import type { Stage } from '#shared/domain/stages.ts';
import type { Role } from '#shared/domain/staff.ts';
import { addressOf } from '#console/renderer/common/address.ts';
import { PAYMENT_READERS } from '#console/renderer/common/roles.ts';
import type { Period } from './period.ts';

// Each figure links to the list of exactly what it counts.

export const membersWhoJoined = (period?: Period, reached?: Stage) =>
  addressOf('/admin/members', { joinedFrom: period?.from, joinedTo: period?.to, reached });

export const membersWaiting = (submittedFrom?: string | null, submittedTo?: string) =>
  addressOf('/admin/pendingUsers', { submittedFrom, submittedTo });

export const decisionsMade = ({ from, to }: Period, status?: Verdict) =>
  addressOf('/admin/decisions', { from, to, status });

/** Nothing, for a role that may not look payments up. */
export function paymentsReceived(role: Role, period?: Period) {
  if (!PAYMENT_READERS.includes(role)) return undefined;
  return addressOf('/admin/payments', { state: 'COMPLETED', from: period?.from, to: period?.to });
}
