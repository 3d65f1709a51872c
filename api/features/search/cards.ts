import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { readShown } from '../relations/browsing/shown-member.ts';
import { isVisibleTo } from '../relations/browsing/visibility.ts';

/** Those of `ids` whom the database lets the viewer find at this moment, in the same order. */
export async function readVisible(scope: Scope, viewer: Member, ids: number[]) {
  const [isVisible, values] = isVisibleTo(scope, viewer);
  const isListed = `exists (select 1 from listings where listings.memberId = members.id and ${isVisible})`;
  const shown = await readShown(scope, viewer, ids, [isListed, values]);
  return shown.filter(({ interactions }) => interactions.dismissedAt === null);
}
