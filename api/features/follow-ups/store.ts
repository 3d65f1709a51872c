import { dayInIndia } from '#shared/domain/calendar.ts';
import type { FollowUpReason } from '#shared/domain/follow-ups.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Someone } from '../members/model.ts';
import { FOLLOW_UP_KEY, FollowUp, NO_ONE } from './model.ts';

interface Cause {
  reason: FollowUpReason;
  /** The other person concerned, such as the sender of an interest. */
  about?: Someone;
}

export const keyOf = (member: Someone, { reason, about }: Cause) => ({
  memberId: member.id,
  reason,
  aboutId: about?.id ?? NO_ONE,
});

/** Asks the office to ring the member. Raising it again only brings its date forward. */
export async function raiseFollowUp(
  tx: Scope,
  member: Someone,
  { dueOn = dayInIndia(tx.now()), note, ...cause }: Cause & { dueOn?: string; note?: string },
): Promise<void> {
  const key = keyOf(member, cause);
  await FollowUp.query(tx.db)
    .insert({ ...key, dueOn, note, createdAt: tx.now() })
    .onConflict(FOLLOW_UP_KEY)
    .ignore();
  await FollowUp.query(tx.db).where(key).where('dueOn', '>', dueOn).patch({ dueOn });
}

export async function closeFollowUp(tx: Scope, member: Someone, cause: Cause): Promise<void> {
  await FollowUp.query(tx.db).where(keyOf(member, cause)).delete();
}

export async function saveFollowUp(
  tx: Scope,
  followUp: Omit<FollowUp, 'createdAt'>,
): Promise<void> {
  await FollowUp.query(tx.db)
    .insert({ ...followUp, createdAt: tx.now() })
    .onConflict(FOLLOW_UP_KEY)
    .merge();
}

/** Keeps a renewal or a stuck member off the Today page until its `basis` changes. */
export const setAside = (tx: Scope, member: Someone, reason: FollowUpReason, basis: number) =>
  saveFollowUp(tx, { ...keyOf(member, { reason }), basis, dueOn: null, staffId: null, note: null });
