import type { SearchSort } from '#shared/profile/search.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import type { Filters } from '../filters.ts';
import { findMatches } from '../queries.ts';

export interface SavedSearch {
  id: number;
  publicId: string;
  memberId: number;
  name: string;
  /** JSON. */
  filters: string;
  sort: SearchSort;
  /** Whoever was approved after this is new. */
  openedAt: number;
  /** When it was last run to see whether the member should be told. */
  checkedAt: number;
}

export const SavedSearch: Table<SavedSearch> = defineTable('saved_searches', {
  cascade: ['memberId'],
  async download(scope, member) {
    const saved = await searchesOf(scope, member);
    return {
      savedSearches: saved.map((search) => ({ name: search.name, filters: filtersOf(search) })),
    };
  },
  evidence: { savedSearches: true },
});

export const searchesOf = ({ db }: Scope, member: { id: number }) =>
  SavedSearch.query(db).where({ memberId: member.id }).orderBy('id');

export const filtersOf = (search: SavedSearch) => JSON.parse(search.filters) as Filters;

/** Its matches who were approved since it was last opened, and after `since` too. */
export const findNewMatches = (
  scope: Scope,
  member: Member,
  search: SavedSearch,
  { limit, since = 0 }: { limit: number; since?: number },
) =>
  findMatches(scope, member, {
    filters: filtersOf(search),
    approvedAfter: Math.max(search.openedAt, since),
    limit,
  });
