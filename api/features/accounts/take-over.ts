import type { Tx } from '#api/platform/services.ts';
import { joinSignIn, requireRoomOnSignIn } from '../members/candidates.ts';
import type { Member } from '../members/model.ts';
import { phonesOf } from '../members/numbers.ts';
import { handedOver } from '../members/office-run.ts';
import { changeMember, type MemberChange } from '../members/store.ts';

/** Gives a locked profile that the office runs a sign-in of its own. */
export function takeOver(tx: Tx, member: Member, given: MemberChange): Promise<Member> {
  const change = { ...handedOver(member, given.mobileNumber), ...given };
  const isOnRecord = phonesOf(member).some((phone) => phone === change.mobileNumber);
  // What staff confirmed was the main number, which may not be the one chosen.
  const isConfirmed = change.mobileNumber === phonesOf(member)[0];
  return changeMember(tx, member, {
    numberFromOfficeAt: isOnRecord ? tx.now() : null,
    phoneConfirmedAt: isConfirmed ? member.phoneConfirmedAt : null,
    ...change,
  });
}

/**
 * Puts it on a sibling's sign-in instead. The caller must have proof of both the profile and that
 * sign-in: a stranger may have signed up with the family's number.
 */
export async function takeOverInto(tx: Tx, member: Member, host: Member): Promise<Member> {
  await requireRoomOnSignIn(tx, host);
  const own = await changeMember(tx, member, {
    ...handedOver(member, host.mobileNumber),
    mobileNumber: null,
    email: null,
  });
  return joinSignIn(tx, own, host);
}
