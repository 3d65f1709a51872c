import type { Input } from '#shared/contracts/table.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Origin } from '#api/features/access/handlers.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { agreements, recordAnswers, sourceOf } from '#api/features/consents/answer.ts';
import { joinSignIn, requireRoomOnSignIn } from '#api/features/members/candidates.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';
import type { Member } from '#api/features/members/model.ts';
import { insertMember } from '#api/features/members/store.ts';
import { linkByTraits } from '#api/features/review/flags/former-accounts.ts';

const ADDITIONS: Limit = { name: 'addCandidate', most: 6, per: DAY };

/** Like a sign-up, but on the sign-in of the locked `host`. */
export async function addCandidate(
  tx: Tx,
  host: Member,
  { firstName, consents }: Input<'/user/candidates/add'>,
  origin: Origin,
): Promise<Member> {
  await requireConfirmedHolder(tx, host);
  await requireRoomOnSignIn(tx, host);
  await spend(tx, ADDITIONS, host.mobileNumber ?? host.id);
  const alone = await insertMember(tx, {
    mobileNumber: null,
    language: host.language,
    joinedFrom: origin.address.slice(0, 64),
    details: { personalDetails: { firstName } },
  });
  const joined = await joinSignIn(tx, alone, host);
  const source = sourceOf('signUp', origin);
  const { member } = await recordAnswers(tx, joined, agreements(consents), source);
  await recordEvent(tx, member, 'signedUp', member);
  await recordEvent(tx, host, 'candidateAdded', host, { subject: profileNumber(member.id) });
  await linkByTraits(tx, member);
  return member;
}
