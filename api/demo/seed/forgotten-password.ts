import { HOUR } from '#shared/domain/calendar.ts';
import type { Tx } from '#api/platform/services.ts';
import { Confirmation, savedProfileOf } from '#api/features/members/confirmations.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { phonesOf } from '#api/features/members/numbers.ts';
import { FIXED_MEMBERS } from './fixed-members.ts';
import type { Life } from './lives/life.ts';

/** One member got back in with a clerk's code, and waits for a second staff member. */
export async function addWaitingConfirmation(tx: Tx, lives: Life[]): Promise<void> {
  const life = lives.find(
    ({ member, who }) =>
      who.serial >= FIXED_MEMBERS.length && member.status === null && !isOfficeRun(member),
  );
  if (!life) return;
  const { member, office } = life;
  await Confirmation.query(tx.db).insert({
    memberId: member.id,
    kind: 'signIn',
    staffIds: [office.support],
    openedAt: Math.max(member.joinedAt, tx.now() - HOUR),
    record: { phones: phonesOf(member), email: member.email },
    profile: savedProfileOf(member),
  });
}
