import type { MeetingPlace } from '#shared/domain/staying-in-touch.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { changeMember } from '#api/features/members/store.ts';
import { retract } from '#api/features/notifications/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { Marriage } from './marriage-model.ts';

interface MarriageNews {
  married: boolean;
  met?: MeetingPlace | null;
  note?: string;
}

/** Closes the profile as married, or opens it again. `member` must be locked. */
export async function setMarried(tx: Tx, by: Actor, member: Member, news: MarriageNews) {
  const { married, met = null, note } = news;
  if (married === (member.marriedAt !== null)) return member;
  await recordEvent(tx, by, married ? 'married' : 'marriageUndone', member, { note });
  if (!married) {
    await Marriage.query(tx.db).where({ memberId: member.id }).delete();
    return changeMember(tx, member, { marriedAt: null });
  }
  const marriedAt = tx.now();
  await Marriage.query(tx.db).insert({ memberId: member.id, marriedAt, met });
  await retract(tx, member, { kind: 'renewalDue' });
  await retract(tx, member, { kind: 'membershipEnded' });
  await tell(tx, member, { kind: 'married' });
  return changeMember(tx, member, { marriedAt });
}
