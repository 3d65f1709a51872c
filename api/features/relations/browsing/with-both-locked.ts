import { transact } from '#api/platform/db/transact.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { lockMember, namedMember } from '#api/features/members/store.ts';
import { visibleIds } from './visibility.ts';

type Work<T> = (tx: Tx, self: Member, other: Member) => Promise<T>;

/**
 * Runs `work` with both members locked, the lower id first, so that actions between them (crossing
 * interests, or a message and a block) run one at a time. Use it to write any row that names both:
 * on MySQL the row's foreign keys would otherwise take the second lock out of order.
 */
export function withBothLocked<T>(
  scope: Scope,
  self: Member,
  other: Member,
  work: Work<T>,
): Promise<T> {
  return transact(scope, async (tx) => {
    const low = await lockMember(tx, { id: Math.min(self.id, other.id) });
    const high = await lockMember(tx, { id: Math.max(self.id, other.id) });
    return low.id === self.id ? work(tx, low, high) : work(tx, high, low);
  });
}

/** The same, for another member whom `viewer` may still see once both are locked. */
export async function withVisible<T>(
  scope: Scope,
  viewer: Member,
  publicId: string,
  work: Work<T>,
) {
  const named = await namedMember(scope, publicId);
  return withBothLocked(scope, viewer, named, async (tx, self, other) => {
    found((await visibleIds(tx, self, [other.id]))[0]);
    return work(tx, self, other);
  });
}
