import type { Profile } from '#shared/contracts/records/profile.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { DAYS_BETWEEN_INTERESTS, type InterestStatus } from '#shared/domain/interests.ts';
import { memberState } from '#shared/domain/member-state.ts';
import type { Scope } from '#api/platform/services.ts';
import type { ShownMember } from '#api/features/members/card-details.ts';
import type { Member } from '#api/features/members/model.ts';
import { keepsContactsAtOffice } from '#api/features/members/office-run.ts';
import { interactionsWith, type Interactions } from './interactions.ts';

/** Whether a member may use interests and conversations. A paused one may. */
export const mayConnect = (member: Member, now: number) =>
  memberState(member, now) === 'active' && member.marriedAt === null && member.withheldAt === null;

export function interestStatusOf(
  viewer: Member,
  { sent, sentAt, received }: Interactions,
  now: number,
): InterestStatus {
  if (!mayConnect(viewer, now)) return 'none';
  if (sent === 'accepted' || received === 'accepted') return 'accepted';
  if (received === 'waiting') return 'received';
  if (sent === 'waiting') return 'sent';
  if (sent === 'declined') return 'declined';
  if (sentAt !== null && now < sentAt + DAYS_BETWEEN_INTERESTS * DAY) return 'withdrawn';
  return received === 'declined' ? 'youDeclined' : 'none';
}

export const interestStatusWith = async (scope: Scope, viewer: Member, other: Member) =>
  interestStatusOf(viewer, await interactionsWith(scope, viewer, other), scope.now());

export function contactAccessOf(
  owner: ShownMember,
  interest: InterestStatus,
): Profile['contactAccess'] {
  if (keepsContactsAtOffice(owner)) return 'office';
  const waits = owner.contactVisibility === 'acceptedInterests' && interest !== 'accepted';
  return waits ? 'afterAcceptance' : 'open';
}
