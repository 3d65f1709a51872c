import type { ReviewCase } from '#shared/contracts/records/review-case.ts';

/** Why the server would refuse to approve this profile as it stands. */
export function approvalObstacle({ member, candidate }: ReviewCase) {
  if (member.status !== 'PENDING' && member.status !== 'REJECT') return undefined;
  if (member.missing[0]) return member.missing[0];
  if (candidate === 'refused') return 'candidateRefused';
  return candidate === 'missing' ? 'candidateNotAsked' : undefined;
}

/** A reviewer can clear only one obstacle with the approval itself. */
export const mayPressApprove = (reviewCase: ReviewCase) =>
  [undefined, 'candidateNotAsked'].includes(approvalObstacle(reviewCase));
