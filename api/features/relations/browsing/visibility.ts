import type { Knex } from 'knex';
import type { Gender } from '#shared/domain/choices.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { GENDER_CODES, ListingRow } from '#api/features/members/listing.ts';
import type { Member } from '#api/features/members/model.ts';
import { gendersSeenBy } from '#api/features/members/eligibility.ts';
import { membersByIds, namedMember } from '#api/features/members/store.ts';
import { unblocked } from './blocks.ts';
import { connectedIds } from './connections.ts';

/** A profile that was closed on marrying, or for want of consent, is closed both ways. */
export const gendersOpenTo = (viewer: Member): Gender[] =>
  viewer.marriedAt === null && viewer.withheldAt === null ? gendersSeenBy(viewer) : [];

/** What the rule for listings needs to know of a viewer, besides their family. */
export const sightOf = (scope: Scope, viewer: Member) => ({
  viewerId: viewer.id,
  /** A bit for each gender's code. */
  genders: gendersOpenTo(viewer).reduce((bits, gender) => bits | (1 << GENDER_CODES[gender]), 0),
  now: scope.now(),
});
export type Sight = ReturnType<typeof sightOf>;

/** No one finds themselves, or another candidate of their sign-in. */
export const familyOf = (viewer: Member) => [viewer.id, ...viewer.siblingIds];

/**
 * SQL for the listings that a viewer may see. Search, favourites, profile pages, contacts and photos
 * all start from here. The caller must also leave out `familyOf`.
 */
export const isInSight = ({ viewerId, genders, now }: Record<keyof Sight, string | number>) =>
  `((1 << listings.gender) & ${genders}) <> 0 and listings.paidUntil > ${now}
    and ${unblocked(viewerId, 'listings.memberId')}`;

export const visibleListings = (scope: Scope, viewer: Member): Knex.QueryBuilder =>
  ListingRow.knexTable(scope.db)
    .whereRaw(isInSight(sightOf(scope, viewer)))
    .whereNotIn('listings.memberId', familyOf(viewer));

/** Those of `ids` whom the viewer may see, in the same order: listed or connected members. */
export async function visibleIds(scope: Scope, viewer: Member, ids: number[]): Promise<number[]> {
  const listed = visibleListings(scope, viewer).whereIn('listings.memberId', ids);
  const visible = new Set<unknown>(await listed.pluck('memberId'));
  const unlisted = ids.filter((id) => !visible.has(id));
  for (const id of await connectedIds(scope, viewer, unlisted)) visible.add(id);
  return ids.filter((id) => visible.has(id));
}

export async function visibleMembers(scope: Scope, viewer: Member, ids: number[]) {
  return membersByIds(scope, await visibleIds(scope, viewer, ids));
}

/** Someone hidden gets the same 404 as someone who does not exist. */
export async function visibleMember(scope: Scope, viewer: Member, publicId: string) {
  const member = await namedMember(scope, publicId);
  found((await visibleIds(scope, viewer, [member.id]))[0]);
  return member;
}
