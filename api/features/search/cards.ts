import { byKey } from '#api/platform/db/index-hints.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { INTERACTIONS, type ViewerAndMember } from '../relations/browsing/interactions.ts';
import { cardReader } from '../relations/browsing/shown-member.ts';
import { familyOf, isInSight, sightOf, type Sight } from '../relations/browsing/visibility.ts';

const readListed = cardReader<ViewerAndMember & Sight>({
  asked: { ...INTERACTIONS.asked, genders: 'number', now: 'number' },
  joins: `cross join listings ${byKey()} on listings.memberId = asked.memberId
    and ${isInSight({ viewerId: 'asked.viewerId', genders: 'asked.genders', now: 'asked.now' })}`,
});

/** Those of `ids` whom the database lets the viewer find at this moment, in the same order. */
export async function readVisible(scope: Scope, viewer: Member, ids: number[]) {
  const { viewerId, genders, now } = sightOf(scope, viewer);
  const family = familyOf(viewer);
  const questions = ids
    .filter((id) => !family.includes(id))
    .map((memberId) => ({ viewerId, memberId, genders, now }));
  const shown = await readListed(scope, questions);
  return shown.filter(({ interactions }) => interactions.dismissedAt === null);
}
