import type { Knex } from 'knex';
import type { IntroductionGap } from '#shared/domain/introductions.ts';
import { compareNames } from '#shared/domain/names/likeness.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { gendersSeenBy, isPaid, mayBeShown } from '../members/eligibility.ts';
import { listingGaps, standingGaps } from '../members/listing-gaps.ts';
import type { Member, Someone } from '../members/model.ts';
import { holdersOfPhones, mainPhoneOf, ownPhonesOf, phonesOf } from '../members/numbers.ts';
import { isOfficeRun } from '../members/office-run.ts';
import type { SearchIndex } from '../members/search-index/search-index.ts';
import { membersByIds } from '../members/store.ts';
import { Block } from '../relations/browsing/blocks.ts';
import { Dismissal } from '../relations/dismissals/model.ts';
import { Interest } from '../relations/interests/model.ts';
import { introductionsOf, sideOf } from './model.ts';

/** What keeps a member from being shown to a family. */
export function gapsOf(scope: Scope, member: Member): IntroductionGap[] {
  if (mayBeShown(member, scope.now())) return [];
  const gaps = isOfficeRun(member) ? listingGaps(scope, member) : standingGaps(scope, member);
  if (gaps.length > 0) return gaps;
  return [member.withheldAt === null ? 'approval' : 'consentWithdrawn'];
}

/** A family that has given the office everything need not wait for a reviewer to be shown others. */
export function gapsOfReader(scope: Scope, member: Member): IntroductionGap[] {
  const waitsForReviewer =
    isOfficeRun(member) && member.status === 'PENDING' && isPaid(member, scope.now());
  return gapsOf(scope, member).filter((gap) => gap !== 'approval' || !waitsForReviewer);
}

/** `mayBeShown`, as the index has it. */
export const mayBeShownIn =
  ({ texts, numbers }: SearchIndex, now: number) =>
  (id: number) =>
    texts.listedAs.textAt(id) !== '' && numbers.paidUntil.valueAt(id) > now;

export const gendersMatchedWith = (member: Member) =>
  member.details.personalDetails?.gender && member.marriedAt === null ? gendersSeenBy(member) : [];

/** A block, a "Not interested" or a declined interest, by either side. */
export async function refusedOnline({ db }: Scope, { id }: Someone): Promise<number[]> {
  const bothWays = (table: AnyTable, condition = {}): Knex.QueryBuilder[] => [
    table
      .knexTable(db)
      .select('memberId as id')
      .where({ byId: id, ...condition }),
    table
      .knexTable(db)
      .select('byId as id')
      .where({ memberId: id, ...condition }),
  ];
  const rows = await db.unionAll([
    ...bothWays(Block),
    ...bothWays(Dismissal),
    ...bothWays(Interest, { state: 'declined' }),
  ]);
  return (rows as Someone[]).map((row) => row.id);
}

function mayShareSurname(...members: [Member, Member]): boolean {
  const [one, other] = members.map(({ details }) => details.personalDetails?.lastName);
  return !one || !other || compareNames(one, other) !== 'different';
}

/** A relative's number alone proves little, as forms that demand one get made-up numbers. */
function isRungOnNumberOf(member: Member, other: Member): boolean {
  const own = [...ownPhonesOf(member), mainPhoneOf(member)];
  return phonesOf(other).some((phone) => own.includes(phone));
}

/** Those who have shared their sign-in, or a phone number unless their surnames differ. */
async function siblingsOf(scope: Scope, member: Member): Promise<number[]> {
  const holders = await holdersOfPhones(scope, phonesOf(member));
  const family = (await membersByIds(scope, [...holders.values()].flat()))
    .filter((other) => isRungOnNumberOf(member, other) || isRungOnNumberOf(other, member))
    .filter((other) => mayShareSurname(member, other));
  return [...member.siblingIds, ...family.map(({ id }) => id)];
}

/** Everyone whom the desk never suggests to this member. */
export async function barredIds(scope: Scope, member: Member): Promise<number[]> {
  const declined = await introductionsOf(scope, member).where({ stage: 'declined' });
  const partnerIds = declined.map((row) => sideOf(row, member).partnerId);
  return [
    member.id,
    ...partnerIds,
    ...(await refusedOnline(scope, member)),
    ...(await siblingsOf(scope, member)),
  ];
}

/** Gives the test for whether someone may be introduced to `reader` now. */
export async function introducibleTo(scope: Scope, reader: Member) {
  const genders = gapsOfReader(scope, reader).length === 0 ? gendersMatchedWith(reader) : [];
  const barred = new Set(await barredIds(scope, reader));
  return (other: Member) =>
    mayBeShown(other, scope.now()) &&
    !barred.has(other.id) &&
    genders.some((gender) => gender === other.details.personalDetails?.gender);
}
