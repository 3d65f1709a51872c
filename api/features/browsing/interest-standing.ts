import type { Profile } from '#shared/contracts/records/profile.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { DAYS_BETWEEN_INTERESTS, type InterestStanding } from '#shared/domain/interests.ts';
import { memberState } from '#shared/domain/member-state.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { interests, type Interest } from './pairs.ts';

export type StandingWith = (member: Member) => InterestStanding;

/** Whether a member has interests and conversations at all. A paused one does. */
export const mayConnect = (member: Member, now: number) =>
  memberState(member, now) === 'active' && member.marriedAt === null && member.withheldAt === null;

type Row = Omit<Interest, 'note' | 'answeredAt'>;

function standingOf(
  sent: Row | undefined,
  received: Row | undefined,
  now: number,
): InterestStanding {
  if (sent?.state === 'accepted' || received?.state === 'accepted') return 'accepted';
  if (received?.state === 'waiting') return 'received';
  if (sent?.state === 'waiting') return 'sent';
  if (sent?.state === 'declined') return 'declined';
  if (sent && now < sent.createdAt + DAYS_BETWEEN_INTERESTS * DAY) return 'withdrawn';
  return received?.state === 'declined' ? 'youDeclined' : 'none';
}

/** Gives the function that says where `viewer` stands with each of `members`. */
export async function interestStandings(
  scope: Scope,
  viewer: Member,
  members: Member[],
): Promise<StandingWith> {
  if (members.length === 0 || !mayConnect(viewer, scope.now())) return () => 'none';
  const ids = members.map(({ id }) => id);
  const between = (byIds: number[], memberIds: number[]) =>
    interests(scope)
      .select('byId', 'memberId', 'state', 'createdAt')
      .whereIn('byId', byIds)
      .whereIn('memberId', memberIds);
  const rows: Row[] = await between([viewer.id], ids).unionAll(between(ids, [viewer.id]));
  return ({ id }) =>
    standingOf(
      rows.find(({ memberId }) => memberId === id),
      rows.find(({ byId }) => byId === id),
      scope.now(),
    );
}

export const contactAccessOf = (
  owner: Member,
  interest: InterestStanding,
): Profile['contactAccess'] =>
  owner.contactVisibility === 'acceptedInterests' && interest !== 'accepted'
    ? 'afterAcceptance'
    : 'open';
