import type { Gender } from '#shared/domain/choices.ts';
import { memberState, type Step } from '#shared/domain/member-state.ts';
import { STAGES, type Stage } from '#shared/domain/stages.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { hasEnoughDetails } from '#shared/profile/completeness.ts';
import { documentSeenOf } from './checks.ts';
import type { MemberFields } from './model.ts';

/**
 * A payment any earlier than this before expiry is probably a mistake: 60 days, or the last quarter
 * of a plan that is shorter than eight months.
 */
export const renewalDays = ({ plan }: MemberFields) => Math.min(60, 7.5 * (plan?.months ?? 12));

export const stageIndex = (stage: Stage) => STAGES.indexOf(stage);

export const isPaid = ({ paidUntil }: MemberFields, now: number) =>
  paidUntil !== null && paidUntil > now;

const isFeeDue = (member: MemberFields, now: number) =>
  !isPaid(member, now + renewalDays(member) * DAY);

export const mayPay = (member: MemberFields, now: number) =>
  member.suspendedAt === null && member.marriedAt === null && isFeeDue(member, now);

/** Members search while they wait for review, too. */
export const mayBrowse = (member: MemberFields, now: number) =>
  ['pending', 'active'].includes(memberState(member, now));

export const isComplete = (member: MemberFields) =>
  hasEnoughDetails(member.details) &&
  member.photos.length > 0 &&
  (member.documentFront !== null || documentSeenOf(member) !== null);

export function nextStep(member: MemberFields, now: number): Step {
  if (!isPaid(member, now)) return 'payment';
  if (member.status !== null) return 'done';
  return hasEnoughDetails(member.details) ? 'photos' : 'details';
}

export function stageReached(member: MemberFields): Stage {
  if (member.approvedAt !== null) return 'approved';
  if (member.status !== null) return 'submitted';
  if (hasEnoughDetails(member.details)) return 'details';
  return member.paidUntil === null ? 'signedUp' : 'paid';
}

/** Whether other members may see this one, for as long as the subscription runs. */
export const isListed = (member: MemberFields) =>
  member.status === 'ACTIVE' &&
  member.approvalHeldAt === null &&
  member.pausedAt === null &&
  member.suspendedAt === null &&
  member.withheldAt === null &&
  member.marriedAt === null;

export const mayBeShown = (member: MemberFields, now: number) =>
  isListed(member) && isPaid(member, now);

/** Men see women and women men, and `other` if they opt in. `other` chooses freely. */
export function gendersSeenBy({
  details,
  lookingFor,
}: Pick<MemberFields, 'details' | 'lookingFor'>): Gender[] {
  const own = details.personalDetails?.gender;
  if (own === 'other') return lookingFor ?? ['Male'];
  const opposite = own === 'Male' ? 'Female' : 'Male';
  return lookingFor?.includes('other') ? [opposite, 'other'] : [opposite];
}
