import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { isListed } from '#api/features/members/eligibility.ts';
import { pairOf, type Pair } from './pairs.ts';

/** The visits that a profile's owner may be told of. `createdAt` is the latest. */
export const visits = ({ db }: Scope) => db<Pair>('visits');

/** A visit made while hidden or unlisted is not written down, so no later change can show it. */
export async function recordVisit(scope: Scope, visitor: Member, member: Member): Promise<void> {
  if (visitor.viewsHiddenAt !== null || !isListed(visitor)) return;
  await visits(scope)
    .insert({ ...pairOf(visitor, member), createdAt: scope.now() })
    .onConflict(['byId', 'memberId'])
    .merge(['createdAt']);
}
