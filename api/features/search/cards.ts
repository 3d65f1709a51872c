import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { readShown } from '../relations/browsing/shown-member.ts';
import { visibleListings } from '../relations/browsing/visibility.ts';
import { dismissedBy } from '../relations/dismissals/model.ts';

/** Those of `ids` whom the database lets the viewer find at this moment, in the same order. */
export function readVisible(scope: Scope, viewer: Member, ids: number[]) {
  const listing = visibleListings(scope, viewer)
    .whereRaw('listings.memberId = members.id')
    .whereNotIn('listings.memberId', dismissedBy(scope, viewer));
  return readShown(scope, viewer, ids, listing);
}
