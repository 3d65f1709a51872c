import type { Scope } from '#api/platform/services.ts';
import { moonCode } from '#api/domain/horoscope/moon-code.ts';
import { searchFactsOf } from '#api/features/members/listing.ts';
import type { Member } from '#api/features/members/model.ts';
import { membersByIds } from '#api/features/members/store.ts';
import { wishesOf } from '#api/features/members/wishes.ts';
import { candidates } from '../select.ts';

const POOL_SIZE = 200;

/** The newest members approved by `asOf`. */
export async function candidatesFor(scope: Scope, viewer: Member, asOf: number) {
  const { index, ids } = await candidates(scope, viewer, {});
  const pool = ids.idsBetween().filter((id) => index.numbers.approvedAt.valueAt(id) <= asOf);
  return (await membersByIds(scope, pool.slice(-POOL_SIZE))).flatMap(({ id, details }) => {
    const facts = searchFactsOf(details);
    const wishes = JSON.stringify(wishesOf(details));
    return facts ? [{ ...facts, memberId: id, moon: moonCode(details), wishes }] : [];
  });
}
