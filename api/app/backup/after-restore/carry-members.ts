import { isDeepStrictEqual } from 'node:util';
import { changeMemberFiles } from '#api/features/media/file-use.ts';
import { joinSignIn, leaveSignIn } from '#api/features/members/candidates.ts';
import { Member } from '#api/features/members/model.ts';
import { hasNoSignIn } from '#api/features/members/office-run.ts';
import {
  changeMember,
  findMember,
  membersByIds,
  type MemberChange,
} from '#api/features/members/store.ts';
import { changesWhere, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import type { Tx } from '#api/platform/services.ts';
import { Marriage } from '#api/features/accounts/marriage-model.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import { carryRows, type Carrying } from './carrying.ts';
import { Confirmation } from '#api/features/members/confirmations.ts';
import { ContactEdit } from '#api/features/accounts/takeover/contact-edits.ts';

/** The fields that keep their latest value, by what the operator is told of them. */
const CARRIED = {
  passwords: ['passwordHash', 'officeRunAt'],
  // Whoever has the old address could otherwise recover the account.
  contacts: [
    'email',
    'emailConfirmedAt',
    'mobileNumber',
    'phoneConfirmedAt',
    'numberFromOfficeAt',
    'releasedNumber',
    'phones',
    'contactEmail',
  ],
  suspensions: ['suspendedAt', 'suspensionReason'],
  privacy: [
    'pausedAt',
    'marriedAt',
    'withheldAt',
    'officeConsent',
    'contactsAgreedAt',
    'photoVisibility',
    'contactVisibility',
    'viewsHiddenAt',
    'photosHiddenAt',
    'digest',
    'newsChannel',
    'siblingIds',
  ],
} as const satisfies Record<string, (keyof MemberChange)[]>;

/** One who waits for review may have been rejected first, or had an approval undone. */
function withdrawnApproval(restored: Member, latest: Member, now: number): MemberChange {
  if (restored.status !== 'ACTIVE' || latest.status === 'ACTIVE') return {};
  if (latest.status === 'REJECT') return { status: 'REJECT', rejection: latest.rejection };
  return { status: 'PENDING', submittedAt: latest.submittedAt ?? now };
}

/** Photos removed since the backup stay removed. Those added since are lost, as their files are. */
function takenDown(restored: Member, latest: Member, now: number): MemberChange {
  return {
    photos: restored.photos.filter((id) => latest.photos.includes(id)),
    shownPhotos: restored.shownPhotos.filter((id) => latest.shownPhotos.includes(id)),
    ...withdrawnApproval(restored, latest, now),
  };
}

/** A new number that had not passed review must not be shown to others now. */
const reviewOfNumber = (restored: Member, latest: Member): MemberChange => ({
  shownMobileNumber: latest.shownMobileNumber ?? null,
  waitingChanges: changesWhere(
    { ...restored.waitingChanges, mobileNumber: latest.waitingChanges?.mobileNumber },
    () => true,
  ),
});

/** Whoever had this address or number in the backup gets their own latest one later. */
async function freeContacts(tx: Tx, { email, mobileNumber }: MemberChange) {
  const hasEmail = email && (await findMember(tx, { email }));
  if (hasEmail) await changeMember(tx, hasEmail, { email: null });
  const hasNumber = mobileNumber && (await findMember(tx, { mobileNumber }));
  if (hasNumber) await changeMember(tx, hasNumber, { mobileNumber: null });
}

/** Rows come in the order of their ids, so an older candidate already has the latest sign-in. */
async function onLatestSignIn(tx: Tx, restored: Member, { sharesWith = [] }: Partial<Member>) {
  if (isDeepStrictEqual(restored.sharesWith, sharesWith)) return restored;
  const alone = await leaveSignIn(tx, restored);
  const [host] = await membersByIds(
    tx,
    sharesWith.filter((id) => id < restored.id),
  );
  return host ? joinSignIn(tx, alone, host) : alone;
}

export async function carryMembers(carrying: Carrying) {
  const counts = { passwords: 0, contacts: 0, suspensions: 0, privacy: 0, takenDown: 0 };

  await carryRows<object>(carrying, 'members', async (tx, row) => {
    const latest = Member.fromDatabaseJson(row);
    const inBackup = await findMember(tx, { publicId: latest.publicId });
    if (!inBackup) return false;
    const restored = await onLatestSignIn(tx, inBackup, latest);

    const change: MemberChange = {};
    function take(kind: keyof typeof counts, values: [string, unknown][]) {
      const news = values.filter(
        ([field, value]) =>
          value !== undefined && !isDeepStrictEqual(value, Reflect.get(restored, field)),
      );
      if (news.length > 0) counts[kind] += 1;
      Object.assign(change, Object.fromEntries(news));
    }
    for (const kind of Object.keys(CARRIED) as (keyof typeof CARRIED)[]) {
      // A database of release 0.3 has stand-ins here for those who have no sign-in.
      if (kind === 'contacts' && !('seat' in row) && latest.passwordHash === null) continue;
      take(
        kind,
        CARRIED[kind].map((field) => [field, latest[field]]),
      );
    }
    take('takenDown', Object.entries(takenDown(restored, latest, tx.now())));
    if (Object.keys(change).length === 0) return false;

    await freeContacts(tx, change);
    if ('mobileNumber' in change) Object.assign(change, reviewOfNumber(restored, latest));
    const member = await changeMemberFiles(
      tx,
      restored,
      withQueuePlace(restored, change, tx.now()),
    );
    if (!hasNoSignIn(member)) await Invitation.query(tx.db).where({ memberId: member.id }).delete();
    if ('marriedAt' in change) await Marriage.query(tx.db).deleteById(member.id);
    return true;
  });

  await carryRows<{ memberId: number }>(carrying, 'marriages', async (tx, marriage) => {
    const own = { memberId: marriage.memberId };
    if (await Marriage.query(tx.db).where(own).first()) return false;
    await Marriage.query(tx.db).insert(marriage);
    return true;
  });
  // The passwords and numbers that were carried over must not lose the doubts that go with them.
  for (const table of [Confirmation, ContactEdit]) {
    const name = table.tableName as 'confirmations' | 'contact_edits';
    await carryRows<{ memberId: number }>(carrying, name, async (tx, row) => {
      if (!(await findMember(tx, { id: row.memberId }))) return false;
      await tx.db(name).insert(row).onConflict(table.rules.key).merge();
      return true;
    });
  }
  return counts;
}
