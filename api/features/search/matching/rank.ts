import { dayInIndia } from '#shared/domain/calendar.ts';
import { found } from '#api/platform/http/api-error.ts';
import { openCursor, sealCursor } from '#api/platform/http/sealed-cursor.ts';
import type { Scope } from '#api/platform/services.ts';
import { dayCode } from '#api/features/members/codes.ts';
import { searchFactsOf } from '#api/features/members/listing.ts';
import type { Member } from '#api/features/members/model.ts';
import { wishesOf, type Wishes } from '#api/features/members/wishes.ts';
import { checksOf, scoreOf } from './fit.ts';
import { candidatesFor } from './pool.ts';

/** A place in a ranking. `asOf` keeps newcomers and birthdays from moving the later pages. */
interface Place {
  asOf: number;
  score: number;
  memberId: number;
}

/** Sealed, because a score depends on fields that a list does not show. */
export const writeCursor = (scope: Scope, { asOf, score, memberId }: Place) =>
  sealCursor(scope, 'matches', [asOf, score, memberId]);

export function readCursor(scope: Scope, cursor: string): Place {
  const [asOf = 0, score = 0, memberId = 0] = openCursor(scope, 'matches', cursor);
  return { asOf, score, memberId };
}

const bestFirst = (a: Place, b: Place) => b.score - a.score || b.memberId - a.memberId;

/** The viewer's matches, best first, from the start or after a place. */
export async function rankMatches(scope: Scope, viewer: Member, after?: Place) {
  const asOf = after?.asOf ?? scope.now();
  const today = dayCode(dayInIndia(asOf));
  const [wishes, facts] = [wishesOf(viewer.details), found(searchFactsOf(viewer.details))];

  const candidates = await candidatesFor(scope, viewer, asOf);
  return candidates
    .map((candidate) => {
      const theyMeet = checksOf(wishes, candidate, today);
      const youMeet = checksOf(JSON.parse(candidate.wishes) as Wishes, facts, today);
      const { memberId, moon } = candidate;
      return { asOf, score: scoreOf(theyMeet, youMeet), memberId, moon, theyMeet, youMeet };
    })
    .filter((match) => !after || bestFirst(after, match) < 0)
    .sort(bestFirst);
}

export type RankedMatch = Awaited<ReturnType<typeof rankMatches>>[number];
