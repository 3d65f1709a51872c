import type { Knex } from 'knex';
import type { Gender } from '#shared/domain/choices.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { GENDER_CODES } from '../members/listing.ts';
import type { Member } from '../members/model.ts';
import { gendersSeenBy } from '../members/standing.ts';
import { findMember, membersByIds } from '../members/store.ts';
import { blocks, contactReveals, pairOf, profileViews } from './pairs.ts';

/**
 * The listings that `viewer` may see. This is the one rule for it: search, favourites, profile
 * pages, contacts and photos all start from here.
 */
export function visibleListings(
  scope: Scope,
  viewer: Member,
  genders: Gender[] = gendersSeenBy(viewer),
): Knex.QueryBuilder {
  return scope
    .db('listings')
    .whereIn(
      'gender',
      genders.map((gender) => GENDER_CODES[gender]),
    )
    .where('paidUntil', '>', scope.now())
    .whereNot('listings.memberId', viewer.id)
    .whereNotIn('listings.memberId', blocks(scope).select('memberId').where({ byId: viewer.id }))
    .whereNotIn('listings.memberId', blocks(scope).select('byId').where({ memberId: viewer.id }));
}

/** Those of `ids` whom the viewer may see, in the same order. */
export async function visibleIds(scope: Scope, viewer: Member, ids: number[]): Promise<number[]> {
  const visible = new Set<unknown>(
    await visibleListings(scope, viewer).whereIn('listings.memberId', ids).pluck('memberId'),
  );
  return ids.filter((id) => visible.has(id));
}

export async function visibleMembers(scope: Scope, viewer: Member, ids: number[]) {
  return membersByIds(scope, await visibleIds(scope, viewer, ids));
}

/** Someone hidden gets the same 404 as someone who does not exist. */
export async function visibleMember(scope: Scope, viewer: Member, publicId: string) {
  const member = found(await findMember(scope, { publicId }));
  found((await visibleIds(scope, viewer, [member.id]))[0]);
  return member;
}

/**
 * Whom `member` may report or block. That is wider than whom they may see: someone who blocks
 * first, or pauses, must not escape a report that way.
 */
export async function reportableMember(scope: Scope, member: Member, publicId: string) {
  const other = found(await findMember(scope, { publicId }));
  const haveMet =
    (await blocks(scope).where(pairOf(member, other)).first()) ??
    (await profileViews(scope).where(pairOf(member, other)).first()) ??
    (await contactReveals(scope).where(pairOf(other, member)).first());
  return haveMet ? other : visibleMember(scope, member, publicId);
}
