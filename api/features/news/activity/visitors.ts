import { DAY } from '#shared/domain/calendar.ts';
import { NEWS_DAYS } from '#shared/domain/staying-in-touch.ts';
import type { Scope } from '#api/platform/services.ts';
import { whereOlder, type Position } from '#api/features/relations/browsing/position.ts';
import { visibleListings } from '#api/features/relations/browsing/visibility.ts';
import { Member } from '#api/features/members/model.ts';
import { Visit } from '#api/features/relations/browsing/models.ts';

interface Wanted {
  limit: number;
  since?: number;
  after?: Position;
}

/** Newest first; `id` is the visitor's. Someone who hides their visits hides the earlier ones too. */
export async function findVisitors(scope: Scope, member: Member, wanted: Wanted) {
  const { limit, after, since = scope.now() - NEWS_DAYS * DAY } = wanted;
  const visitor = scope.db.ref('visits.byId');
  const query = Visit.query(scope.db)
    .where({ memberId: member.id })
    .where('createdAt', '>', since)
    .whereExists(visibleListings(scope, member).where('listings.memberId', visitor))
    .whereExists(Member.query(scope.db).where('members.id', visitor).whereNull('viewsHiddenAt'));
  if (after) whereOlder(query, 'byId', after);
  const rows = await query.orderBy('createdAt', 'desc').orderBy('byId', 'desc').limit(limit);
  return rows.map(({ byId, createdAt }): Position => ({ id: byId, createdAt }));
}
