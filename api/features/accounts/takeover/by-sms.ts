import { MOST_CANDIDATES } from '#shared/domain/family.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { holdersOfPhones } from '#api/features/members/numbers.ts';
import { hasNoSignIn } from '#api/features/members/office-run.ts';
import { findMember, lockMember, lockMembers } from '#api/features/members/store.ts';
import { claimNumber } from '../codes/numbers.ts';
import { recordOf } from './contact-edits.ts';
import { handOver } from './hand-over.ts';

const isOpen = ({ marriedAt, suspendedAt }: Member) => marriedAt === null && suspendedAt === null;

/** Locks them. A number that is only a relative's, in the family details, opens nothing. */
async function officeProfilesOn(tx: Tx, mobileNumber: string) {
  const holders = await lockMembers(
    tx,
    (await holdersOfPhones(tx, [mobileNumber])).get(mobileNumber) ?? [],
  );
  const profiles = holders.filter(
    (each) => hasNoSignIn(each) && each.phones.includes(mobileNumber),
  );
  return profiles.some(isOpen) ? profiles.filter(isOpen) : profiles.slice(0, 1);
}

async function giveSignIn(tx: Tx, member: Member, mobileNumber: string) {
  const { trusts } = await recordOf(tx, member);
  const { contactEmail } = member;
  const isUsable =
    contactEmail && trusts(contactEmail) && !(await findMember(tx, { email: contactEmail }));
  const signIn = { mobileNumber, email: isUsable ? contactEmail : null, also: {} };
  return handOver(tx, member, { sentTo: mobileNumber }, signIn);
}

/** For a number that a code has just proved: puts the profiles that the office has on it onto one sign-in. */
export async function takeOverBySms(tx: Tx, mobileNumber: string): Promise<Member | undefined> {
  const profiles = await officeProfilesOn(tx, mobileNumber);
  const proved: Member[] = [];
  for (const each of profiles)
    if ((await recordOf(tx, each)).trusts(mobileNumber)) proved.push(each);
  const [first, ...siblings] = proved.slice(0, MOST_CANDIDATES);
  // One clerk added the number, so it waits for a second staff member, and is taken from no one.
  if (!first) return profiles[0] && giveSignIn(tx, profiles[0], mobileNumber);

  let host = await claimNumber(tx, mobileNumber, () => giveSignIn(tx, first, mobileNumber));
  for (const sibling of siblings) {
    await handOver(tx, sibling, { sentTo: mobileNumber }, { host });
    host = await lockMember(tx, { id: host.id });
  }
  return host;
}
