import type { SearchSort } from '#shared/profile/search.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import type { Filters } from '../filters.ts';
import { findNewest } from '../find.ts';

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
  movedByMerge: ['memberId'],
});

export const searchesOf = ({ db }: Scope, member: { id: number }) =>
  SavedSearch.query(db).where({ memberId: member.id }).orderBy('id');

export const filtersOf = (search: SavedSearch) => JSON.parse(search.filters) as Filters;

/** The ids of its matches who were approved since it was last opened, and after `since` too. */
export async function findNewMatches(
  scope: Scope,
  member: Member,
  search: SavedSearch,
  { limit, since = 0 }: { limit: number; since?: number },
): Promise<number[]> {
  const approvedAfter = Math.max(search.openedAt, since);
  try {
    return await findNewest(scope, member, filtersOf(search), { approvedAfter, limit });
  } catch (error) {
    // A search can outlast its owner's approval, or their gotra. Opening it tells them why it fails.
    if (error instanceof ApiError && error.code === 'VALIDATION_FAILED') return [];
    throw error;
  }
}
