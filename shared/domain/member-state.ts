export const STATUSES = ['PENDING', 'ACTIVE', 'REJECT'] as const;
export type Status = (typeof STATUSES)[number];

/** What a member may do follows from one of these. */
export const MEMBER_STATES = [
  'unpaid',
  'incomplete',
  'pending',
  'active',
  'rejected',
  'suspended',
  'lapsed',
] as const;
export type MemberState = (typeof MEMBER_STATES)[number];

export const STEPS = ['payment', 'details', 'photos', 'done'] as const;
export type Step = (typeof STEPS)[number];

/** Review, suspension and the subscription are separate facts. Instants are epoch milliseconds. */
export interface StateFacts {
  status: Status | null;
  paidUntil: number | null;
  suspendedAt: number | null;
  /** Set while an approval can still be undone, and has not taken effect. */
  approvalHeldAt?: number | null;
}

const STATE_OF_STATUS = { PENDING: 'pending', ACTIVE: 'active', REJECT: 'rejected' } as const;

export function memberState(member: StateFacts, now: number): MemberState {
  if (member.suspendedAt !== null) return 'suspended';
  if (member.paidUntil === null) return 'unpaid';
  if (member.paidUntil <= now) return 'lapsed';
  if (member.status === 'ACTIVE' && member.approvalHeldAt) return 'pending';
  return member.status === null ? 'incomplete' : STATE_OF_STATUS[member.status];
}

/** Staff approve or reject any complete profile that does not already have that status. */
export function mayDecide(from: Status | null, to: Exclude<Status, 'PENDING'>): boolean {
  return from !== null && from !== to;
}
