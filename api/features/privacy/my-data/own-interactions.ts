import type { Knex } from 'knex';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { ownBlocks } from '#api/features/relations/browsing/own-blocks.ts';
import {
  contactReveals,
  favourites,
  photoRequests,
  profileViews,
} from '#api/features/relations/browsing/pairs.ts';
import type { Pair } from '#api/features/relations/browsing/pairs.ts';
import type { Member } from '#api/features/members/model.ts';

/** What the member did about others, who appear only as profile numbers. */
export async function ownInteractions(scope: Scope, { id }: Member) {
  async function list(table: Knex.QueryBuilder, own: 'byId' | 'memberId' = 'byId') {
    const pairs = (await table.where(own, id).orderBy('createdAt')) as Pair[];
    return pairs.map((pair) => ({
      profileNumber: profileNumber(own === 'byId' ? pair.memberId : pair.byId),
      at: isoInstant(pair.createdAt),
    }));
  }
  const askedOfThem = await photoRequests(scope).where({ memberId: id }).orderBy('createdAt');

  return {
    favourites: await list(favourites(scope)),
    blocked: await list(ownBlocks(scope, { id })),
    profilesOpened: await list(profileViews(scope)),
    contactsOpened: await list(contactReveals(scope)),
    whoOpenedYourContacts: await list(contactReveals(scope), 'memberId'),
    // Without the answers, because no one is told that they were declined.
    photoRequestsSent: await list(photoRequests(scope)),
    photoRequestsReceived: askedOfThem.map(({ byId, answer, createdAt }) => ({
      profileNumber: profileNumber(byId),
      answer,
      at: isoInstant(createdAt),
    })),
  };
}
