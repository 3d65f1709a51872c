import { DAY } from '#shared/domain/calendar.ts';
import { RENEWAL_DAYS, STUCK_AFTER_DAYS, UNPAID_STUCK_DAYS } from '#shared/domain/follow-ups.ts';
import type { Scope } from '#api/platform/services.ts';
import { firstInOrder } from '../members/search-index/first-in-order.ts';
import { currentIndex } from '../members/search-index/follow.ts';
import type { SearchIndex } from '../members/search-index/search-index.ts';
import { Selection } from '../members/search-index/selection.ts';
import { withCause } from './open-follow-ups.ts';

// Renewals and stuck members are read from the search index. They have no row until they are rung.

/** Each narrows `members` down to those to ring first, and those to ring after them. */
type Finder = (index: SearchIndex, members: Selection, now: number) => Selection[];

/** Families that the office runs come first, since no letter reminds them. */
const renewals: Finder = ({ numbers, texts }, members, now) => {
  const { paidUntil, renewalDays } = numbers;
  members.drop(texts.status.holding(['REJECT']));
  // The register suggests that they have married or left.
  members.drop(texts.standing.holding(['remark']));
  members.keepInRange(paidUntil, { min: now - RENEWAL_DAYS * DAY, max: now + RENEWAL_DAYS * DAY });
  members.keepWhere(
    (id) => (paidUntil.values[id] ?? 0) <= now + (renewalDays.values[id] ?? 0) * DAY,
  );
  members.all();
  const officeRun = texts.officeRun.holding(['true']);
  return [members.clone().keep(officeRun), members.clone().drop(officeRun)];
};

/** Those who have paid come first. */
const stuck: Finder = ({ numbers, texts }, members, now) => {
  members.keep(texts.status.holding(['INCOMPLETE', 'REJECT']));
  members.keep(texts.officeRun.holding(['false']));
  members.keepInRange(numbers.joinedAt, { max: now - STUCK_AFTER_DAYS * DAY });
  const unpaid = members.clone();
  members.keepInRange(numbers.paidUntil, { min: now + 1 });
  unpaid.keep(numbers.paidUntil.blank);
  unpaid.keepInRange(numbers.joinedAt, { min: now - UNPAID_STUCK_DAYS * DAY });
  return [members, unpaid];
};

const FINDERS = {
  renewal: { find: renewals, by: 'paidUntil', descending: false },
  stuck: { find: stuck, by: 'joinedAt', descending: true },
} as const;

/** How many there are, and the ids of the first `limit`. */
export async function notYetRung(scope: Scope, reason: keyof typeof FINDERS, limit: number) {
  const { find, by, descending } = FINDERS[reason];
  const rung = (await withCause(scope).where({ reason }).pluck('memberId')) as number[];
  const index = await currentIndex(scope);
  const members = new Selection(index.everyone);
  members.dropEach(rung);
  members.drop(index.texts.suspended.holding(['true']));
  members.drop(index.texts.standing.holding(['married', 'consent withdrawn']));

  const ids: number[] = [];
  let total = 0;
  for (const part of find(index, members, scope.now())) {
    total += part.all().size();
    if (ids.length >= limit) continue;
    const wanted = { by: index.numbers[by], descending, limit: limit - ids.length };
    ids.push(...(await firstInOrder(part, wanted)).map(({ id }) => id));
  }
  return { total, ids };
}
