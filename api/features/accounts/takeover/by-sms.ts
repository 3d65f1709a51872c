import { MOST_CANDIDATES } from '#shared/domain/family.ts';
import type { Tx } from '#api/platform/services.ts';
import { Confirmation } from '#api/features/members/confirmations.ts';
import type { Member } from '#api/features/members/model.ts';
import { holdersOfPhones } from '#api/features/members/numbers.ts';
import { hasNoSignIn } from '#api/features/members/office-run.ts';
import { findMember, lockMember, lockMembers } from '#api/features/members/store.ts';
import { claimNumber } from '../codes/numbers.ts';
import { recordOf } from './contact-edits.ts';
import { takeOver } from './take-over.ts';

const isOpen = ({ marriedAt, suspendedAt }: Member) => marriedAt === null && suspendedAt === null;

/** Locks them. A number that is only a relative's, in the family details, opens nothing. */
async function profilesOn(tx: Tx, mobileNumber: string) {
  const ids = (await holdersOfPhones(tx, [mobileNumber])).get(mobileNumber) ?? [];
  return (await lockMembers(tx, ids)).filter(({ phones }) => phones.includes(mobileNumber));
}

/** The profile that a code to this number has already opened, while the number waits to be confirmed. */
async function awaitingNumber({ db }: Tx, profiles: Member[], wantedMobile: string) {
  const waiting = await Confirmation.query(db)
    .findByIds(profiles.map(({ id }) => id))
    .findOne({ wantedMobile });
  return profiles.find(({ id }) => id === waiting?.memberId);
}

function toTakeOver(profiles: Member[]): Member[] {
  const atOffice = profiles.filter(hasNoSignIn);
  const open = atOffice.filter(isOpen);
  // More than one family's, so it is an agent's number or the office's own.
  if (open.length > MOST_CANDIDATES) return [];
  return open.length > 0 ? open : atOffice.slice(0, 1);
}

async function giveSignIn(tx: Tx, member: Member, mobileNumber: string) {
  const { trusts } = await recordOf(tx, member);
  const { contactEmail } = member;
  const isUsable =
    contactEmail && trusts(contactEmail) && !(await findMember(tx, { email: contactEmail }));
  const signIn = { mobileNumber, email: isUsable ? contactEmail : null };
  return takeOver(tx, member, { sentTo: mobileNumber }, signIn);
}

/** For a number that a code has just proved: puts the profiles that the office has on it onto one sign-in. */
export async function takeOverBySms(tx: Tx, mobileNumber: string): Promise<Member | undefined> {
  const onNumber = await profilesOn(tx, mobileNumber);
  const opened = await awaitingNumber(tx, onNumber, mobileNumber);
  if (opened) return opened;

  const profiles = toTakeOver(onNumber);
  const proved: Member[] = [];
  for (const each of profiles)
    if ((await recordOf(tx, each)).trusts(mobileNumber)) proved.push(each);
  const [first, ...siblings] = proved;
  // One clerk added the number, so it waits for a second staff member, and is taken from no one.
  if (!first) return profiles[0] && giveSignIn(tx, profiles[0], mobileNumber);

  let host = await claimNumber(tx, mobileNumber, () => giveSignIn(tx, first, mobileNumber));
  for (const sibling of siblings) {
    await takeOver(tx, sibling, { sentTo: mobileNumber }, { host });
    host = await lockMember(tx, { id: host.id });
  }
  return host;
}
