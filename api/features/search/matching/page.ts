import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import type { Scope } from '#api/platform/services.ts';
import { readPreferences } from '#api/domain/preferences/read.ts';
import type { Member } from '#api/features/members/model.ts';
import type { Found } from '../select.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { blockingMusts, mustsOf } from './musts.ts';
import { rankMatches, startMatching } from './rank.ts';

/** A page of the viewer's matches among `found`, and what an answer says besides its profiles. */
export async function pageOfMatches(
  scope: Scope,
  viewer: Member,
  found: Found,
  cursor?: string | null,
) {
  const after = cursor ? readCursor(scope, cursor) : undefined;
  const asOf = after?.asOf ?? scope.now();
  const matching = await startMatching(scope, viewer, found, asOf);
  const { matches, last } = await rankMatches(matching, SEARCH_PAGE_SIZE, after);
  const page = {
    hasMore: last !== undefined,
    nextCursor: last ? writeCursor(scope, { ...last, asOf }) : null,
    used: matching.wishes.map(([preference]) => preference),
    unread: readPreferences(viewer.details).unread,
    musts: mustsOf(matching),
    blocking: after || matches.length > 0 ? null : await blockingMusts(matching),
  };
  return { matches, page };
}
