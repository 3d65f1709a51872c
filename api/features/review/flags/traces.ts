import { type PartialDetails } from '#shared/profile/completeness.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import type { Tx } from '#api/platform/services.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { FormerAccount } from '#api/features/members/deleted.ts';
import { Member, type MemberFields } from '#api/features/members/model.ts';
import { linkAccounts } from './former-accounts.ts';
import { MOST_READ, picturesLike, type Found } from './picture-likenesses.ts';
import { MemberMark, PerceptualHashRow, Trace } from './tables.ts';
import {
  emailTrait,
  familyTrait,
  markOf,
  mobileTrait,
  nameTraits,
  type Identity,
} from './traits.ts';
import { familyPhonesOf } from '#api/features/members/numbers.ts';

/** With those that the member changed themselves. One that staff changed was not theirs. */
async function everyContactOf(tx: Tx, { id, mobileNumber, email }: Identity) {
  const changes = await AuditEventRow.query(tx.db)
    .where({ memberId: id, byMemberId: id })
    .whereIn('action', ['mobileChanged', 'emailChanged']);
  const every = (present: string | null, change: string) =>
    [present, ...changes.map(({ action, detail }) => action === change && detail.from)].flatMap(
      (contact) => contact || [],
    );
  return { numbers: every(mobileNumber, 'mobileChanged'), emails: every(email, 'emailChanged') };
}

/** Someone may open the new account first, and then delete the old. */
async function alreadyBack(
  tx: Tx,
  id: number,
  own: Record<'numbers' | 'emails' | 'names', string[]>,
) {
  const holders = await Member.query(tx.db)
    .select('id', 'siblingIds')
    .whereIn('mobileNumber', own.numbers)
    .orWhereIn('email', own.emails);
  const byContact = holders.filter(({ siblingIds }) => !siblingIds.includes(id));
  const byName = await MemberMark.query(tx.db)
    .whereIn('mark', own.names.map(markOf))
    .limit(MOST_READ)
    .pluck('memberId');
  return [
    ...byContact.map((each): Found => [each.id, 'sameContact']),
    ...byName.map((each): Found => [each, 'sameNameAndBirthDate']),
    ...(await picturesLike(tx, id)),
  ];
}

/**
 * At deletion: stores keyed hashes by which a new account of the same person is recognised.
 * `reviewed` is what reviewers saw, in case the name was changed just before the deletion. An
 * account that never had a profile leaves nothing, since its number may have been someone else's.
 */
export async function leaveTraces(
  tx: Tx,
  member: Identity & Pick<MemberFields, 'suspensionReason'>,
  reviewed: PartialDetails[] = [],
): Promise<void> {
  const { id: formerId, details, suspensionReason } = member;
  if (Object.keys(details).length === 0 && !suspensionReason) return purgeTraces(tx, formerId);

  const { numbers, emails } = await everyContactOf(tx, member);
  const names = [details, ...reviewed].flatMap((each) => nameTraits({ details: each }));
  const traits = new Set([
    ...names,
    ...numbers.map(mobileTrait),
    ...emails.map(emailTrait),
    ...familyPhonesOf(member).map(familyTrait),
  ]);
  const left = await Trace.query(tx.db).where({ memberId: formerId }).pluck('digest');
  const digests = [...traits].map((trait) => tx.vault.lasting.of(trait));
  await insertMany(
    tx.db,
    Trace.tableName,
    digests.flatMap((digest) => (left.includes(digest) ? [] : { memberId: formerId, digest })),
  );

  const back = await alreadyBack(tx, formerId, { numbers, emails, names });
  await linkAccounts(
    tx,
    back.map(([memberId, likeness]) => ({ memberId, formerId, likeness })),
  );
}

export async function purgeTraces(tx: Tx, memberId: number): Promise<void> {
  await Trace.query(tx.db).where({ memberId }).delete();
  await PerceptualHashRow.query(tx.db).where({ memberId }).delete();
  await FormerAccount.query(tx.db).where({ memberId }).orWhere({ formerId: memberId }).delete();
}
