import { MINUTE } from '#shared/domain/calendar.ts';
import { MOST_COUNTED, MOST_SAVED_SEARCHES } from '#shared/domain/staying-in-touch.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { unlessFull } from '#api/platform/full-disk.ts';
import { ApiError, found, invalidField } from '#api/platform/http/api-error.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import type { Member } from '#api/features/members/model.ts';
import { ownConditions } from '#api/features/members/own-filters.ts';
import { withMember } from '#api/features/members/store.ts';
import { retract } from '#api/features/notifications/store.ts';
import { checkFilters } from '../filters.ts';
import { filtersOf, findNewMatches, SavedSearch, searchesOf } from './model.ts';

/** Each list runs up to ten searches. */
const LISTS: Limit = { name: 'savedSearches', most: 60, per: MINUTE };

/** What MySQL's column holds. */
const MOST_BYTES = 65_535;

const present = (search: SavedSearch, newMatches = 0) => ({
  id: search.publicId,
  name: search.name,
  filters: Object.fromEntries(
    Object.entries(filtersOf(search)).map(([filter, value]) => [
      filter,
      typeof value === 'number' ? String(value) : value,
    ]),
  ),
  sort: search.sort,
  newMatches,
});

/** Opening a search and removing it both end the news of it. */
async function attendTo(tx: Tx, member: Member, publicId: string) {
  const search = found(await searchesOf(tx, member).findOne({ publicId }));
  await retract(tx, member, { kind: 'newMatches', topic: publicId });
  return search;
}

export const savedSearchRoutes = {
  async '/user/savedSearches'({ app, member }) {
    await spendInBlocks(app, LISTS, member.id);
    const searches = [];
    for (const search of await searchesOf(app, member)) {
      const matches = await findNewMatches(app, member, search, { limit: MOST_COUNTED });
      searches.push(present(search, matches.length));
    }
    return { searches };
  },

  async '/user/savedSearches/add'({ app, member, input: { name, sort, ...given } }) {
    // Refuses what a search would refuse.
    checkFilters(app, member, given);
    await ownConditions(app, given.ownFields, 'member');
    const filters = JSON.stringify(given, (_filter, value: unknown) => value ?? undefined);
    if (Buffer.byteLength(filters) > MOST_BYTES) throw invalidField('name', 'searchTooLarge');
    return withMember(app, member, async (tx) => {
      const names = await searchesOf(tx, member).pluck('name');
      if (names.includes(name)) {
        const code = 'SEARCH_NAME_TAKEN';
        throw new ApiError(code, { fields: { name: (t) => t(`api-errors:code.${code}`) } });
      }
      if (names.length >= MOST_SAVED_SEARCHES) {
        throw new ApiError('SAVED_SEARCHES_FULL', { values: { most: MOST_SAVED_SEARCHES } });
      }
      const search = await SavedSearch.query(tx.db).insert({
        memberId: member.id,
        publicId: newPublicId(),
        name,
        filters,
        sort: sort ?? 'newest',
        openedAt: tx.now(),
        checkedAt: tx.now(),
      });
      return present(search);
    });
  },

  async '/user/savedSearches/open'({ app, member, input }) {
    const noting = withMember(app, member, async (tx) => {
      const { id } = await attendTo(tx, member, input.searchId);
      await SavedSearch.query(tx.db).where({ id }).patch({ openedAt: tx.now() });
    });
    await unlessFull(app, noting);
    return present(found(await searchesOf(app, member).findOne({ publicId: input.searchId })));
  },

  '/user/savedSearches/remove': ({ app, member, input }) =>
    withMember(app, member, async (tx) => {
      const { id } = await attendTo(tx, member, input.searchId);
      await SavedSearch.query(tx.db).where({ id }).delete();
      return {};
    }),
} satisfies Routes;
