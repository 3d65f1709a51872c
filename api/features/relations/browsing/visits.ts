import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { isListed } from '#api/features/members/eligibility.ts';
import { Visit } from './models.ts';
import { pairOf } from './pairs.ts';

/** A visit made while hidden or unlisted is not written down, so no later change can show it. */
export async function recordVisit(scope: Scope, visitor: Member, member: Member): Promise<void> {
  if (visitor.viewsHiddenAt !== null || !isListed(visitor)) return;
  await Visit.query(scope.db)
    .insert({ ...pairOf(visitor, member), createdAt: scope.now() })
    .onConflict(['byId', 'memberId'])
    .merge(['createdAt']);
}
