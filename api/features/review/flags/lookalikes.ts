import { LIKENESSES, type Likeness, type Lookalike } from '#shared/contracts/records/flags.ts';
import type { Scope } from '#api/platform/services.ts';
import { DeletedMember, FormerAccount } from '#api/features/members/deleted.ts';
import { Member } from '#api/features/members/model.ts';
import { memberLink } from '#api/features/members/present.ts';
import { membersByIds } from '#api/features/members/store.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import { MOST_READ, picturesLike, type Found } from './picture-likenesses.ts';
import { MemberMark, Trace } from './tables.ts';
import { familyTrait, markOf, mobileTrait, nameTraits } from './traits.ts';
import { familyPhonesOf } from '#api/features/members/numbers.ts';

const MOST_SHOWN = 8;

async function byMarks(scope: Scope, likeness: Likeness, traits: string[]): Promise<Found[]> {
  const sharing = MemberMark.query(scope.db).whereIn('mark', traits.map(markOf)).limit(MOST_READ);
  return (await sharing.pluck('memberId')).map((id) => [id, likeness]);
}

async function byOwnNumbers({ db }: Scope, numbers: string[]): Promise<Found[]> {
  const ids = await Member.query(db).whereIn('mobileNumber', numbers).pluck('id');
  return ids.map((id) => [id, 'sharedFamilyNumber']);
}

async function byFormerAccounts(scope: Scope, { id }: Member): Promise<Found[]> {
  const links = await FormerAccount.query(scope.db).where({ memberId: id });
  return links.map(({ formerId, likeness }) => [formerId, likeness]);
}

const bannedIds = (scope: Scope) =>
  DeletedMember.query(scope.db).select('memberId').whereNotNull('bannedAt');

/** A match too weak to link the accounts is still shown, if the deleted account is banned. */
async function byBanned(scope: Scope, likeness: Likeness, traits: string[]): Promise<Found[]> {
  const ids = await Trace.query(scope.db)
    .whereIn(
      'digest',
      traits.flatMap((trait) => scope.vault.lasting.forms(trait)),
    )
    .whereIn('memberId', bannedIds(scope))
    .limit(MOST_READ)
    .pluck('memberId');
  return ids.map((id) => [id, likeness]);
}

/** A candidate who was added before a suspension may be the suspended one under another name. */
async function bySuspendedSiblings(scope: Scope, { siblingIds }: Member): Promise<Found[]> {
  const living = await membersByIds(scope, siblingIds);
  const suspended = living.filter(({ suspendedAt }) => suspendedAt !== null).map(({ id }) => id);
  const deleted = await bannedIds(scope).whereIn('memberId', siblingIds).pluck('memberId');
  return [...suspended, ...deleted].map((id) => [id, 'sameContact']);
}

async function search(scope: Scope, member: Member): Promise<Found[]> {
  const family = familyPhonesOf(member);
  const numbers = (member.mobileNumber ? [...family, member.mobileNumber] : family).map(
    familyTrait,
  );
  const names = nameTraits(member);
  const found = await Promise.all([
    picturesLike(scope, member.id),
    byMarks(scope, 'sameNameAndBirthDate', names),
    byMarks(scope, 'sharedFamilyNumber', numbers),
    byOwnNumbers(scope, family),
    byFormerAccounts(scope, member),
    byBanned(scope, 'sameNameAndBirthDate', names),
    byBanned(scope, 'sharedFamilyNumber', [...numbers, ...family.map(mobileTrait)]),
  ]);
  return [...found.flat(), ...(await bySuspendedSiblings(scope, member))];
}

/** Banned members first, then by the most serious kind of match. */
function rank({ banned, likenesses: [gravest] }: Lookalike): number {
  return LIKENESSES.findIndex((each) => each === gravest) - (banned ? LIKENESSES.length : 0);
}

/** Other profiles, present or deleted, that may be the same person's. */
export async function lookalikesOf(scope: Scope, member: Member): Promise<Lookalike[]> {
  const found = await search(scope, member);
  const ids = [...new Set(found.map(([id]) => id))].filter((id) => id !== member.id);
  const others = await membersByIds(scope, ids);
  const banned = await bannedIds(scope).whereIn('memberId', ids);
  const reports = await ReportRow.query(scope.db)
    .select('memberId', 'action')
    .whereIn('memberId', ids)
    .whereNot({ category: 'appeal' });

  const lookalikes = ids.map((id): Lookalike => {
    const other = others.find((each) => each.id === id);
    const shared = found.filter(([each]) => each === id).map(([, likeness]) => likeness);
    return {
      member: memberLink(id, other),
      banned: other ? other.suspendedAt !== null : banned.some(({ memberId }) => memberId === id),
      reports: reports.filter(({ memberId, action }) => memberId === id && action !== 'dismiss')
        .length,
      likenesses: LIKENESSES.filter((likeness) => shared.includes(likeness)),
    };
  });
  return lookalikes.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
}
