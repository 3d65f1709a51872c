import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { visits } from '#api/features/relations/browsing/visits.ts';
import { favouriteNotes, openNote } from '#api/features/relations/favourite-notes/model.ts';
import { marriages } from '#api/features/accounts/marriages/model.ts';
import type { Member } from '#api/features/members/model.ts';
import { notifications } from '#api/features/notifications/store.ts';
import { filtersOf, savedSearches } from '#api/features/search/saved-searches/model.ts';

/** For a member's copy of their data. Others' notes and visits are theirs, and are left out. */
export async function stayingInTouchData(scope: Scope, { id }: Member) {
  const told = await notifications(scope).where({ memberId: id }).orderBy('createdAt');
  const visited = await visits(scope).where({ byId: id }).orderBy('createdAt');
  const searches = await savedSearches(scope).where({ memberId: id }).orderBy('id');
  const notes = await favouriteNotes(scope).where({ byId: id }).orderBy('id');
  const marriage = await marriages(scope).where({ memberId: id }).first();
  return {
    notifications: told.map(({ kind, detail, createdAt, readAt }) => ({
      kind,
      detail,
      at: isoInstant(createdAt),
      readAt: isoInstant(readAt),
    })),
    visitsShown: visited.map(({ memberId, createdAt }) => ({
      profileNumber: profileNumber(memberId),
      at: isoInstant(createdAt),
    })),
    savedSearches: searches.map((search) => ({ name: search.name, filters: filtersOf(search) })),
    notes: notes.map((row) => ({
      profileNumber: profileNumber(row.memberId),
      note: openNote(scope, row),
      at: isoInstant(row.writtenAt),
    })),
    marriage: marriage ? { at: isoInstant(marriage.marriedAt), met: marriage.met } : null,
  };
}
