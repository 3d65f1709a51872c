import type { Tx } from '#api/platform/services.ts';
import { submitForReview } from '#api/features/accounts/profiles/save-profile.ts';
import type { Actor } from '#api/features/audit/record.ts';
import { isComplete } from '#api/features/members/eligibility.ts';
import { reviewGaps } from '#api/features/members/listing-gaps.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { changeMember } from '#api/features/members/store.ts';

/** After staff change a profile: it joins the reviewers' queue once it can be judged, or leaves it. */
export async function settleStatus(tx: Tx, by: Actor, member: Member): Promise<Member> {
  const isReady = isOfficeRun(member) ? reviewGaps(tx, member).length === 0 : isComplete(member);
  // No one else can send a corrected profile again if the office runs it.
  const isUnsent = member.status === null || (member.status === 'REJECT' && isOfficeRun(member));
  if (isUnsent && isReady) return submitForReview(tx, member, by);
  if (member.status === 'PENDING' && !isReady && isOfficeRun(member)) {
    return changeMember(tx, member, { status: null, submittedAt: null });
  }
  return member;
}
