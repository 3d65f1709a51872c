import type { Check } from '#shared/contracts/records/compatibility.ts';
import type { RankedPreference } from '#shared/domain/preferences/fields.ts';
import { countOf } from '#shared/domain/preferences/share-met.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { isMust } from '#api/features/members/wishes.ts';
import type { Filters } from '../filters.ts';
import { candidates } from '../select.ts';
import { checksOf, startJudging, wishesAt } from './judge.ts';
import { scanMatches, type Matching } from './scan.ts';
import { rankOf, UNRANKED } from './standings.ts';

/** A place in the order. Of two equal ranks, the higher id comes first. */
export interface Place {
  rank: number;
  memberId: number;
}

export interface Match extends Place {
  theyMeet: Check[];
  youMeet: Check[];
}

/** Everyone whom the filters find for the viewer. Ages are as they were at `asOf`. */
export async function startMatching(
  scope: Scope,
  viewer: Member,
  filters: Filters,
  asOf = scope.now(),
): Promise<Matching> {
  const { index, ids } = await candidates(scope, viewer, filters);
  const judging = await startJudging(scope, index, asOf);
  return { ...judging, viewerId: viewer.id, wishes: wishesAt(judging, viewer.id), candidates: ids };
}

async function bestPlaces(matching: Matching, most: number, after?: Place): Promise<Place[]> {
  const best: Place[] = [];
  const floor = () => best[most - 1]?.rank ?? UNRANKED;
  await scanMatches(matching, (memberId, rank) => {
    const wasShown =
      after && (rank > after.rank || (rank === after.rank && memberId >= after.memberId));
    if (!wasShown && rank > floor()) {
      best.splice(best.findLastIndex((place) => place.rank >= rank) + 1, 0, { rank, memberId });
      best.splice(most);
    }
    return floor();
  });
  return best;
}

/** A page of matches, best first. `last` is where the next page starts, if there is one. */
export async function rankMatches(matching: Matching, size: number, after?: Place) {
  const places = await bestPlaces(matching, size + 1, after);
  const { viewerId } = matching;
  const matches: Match[] = places.slice(0, size).map((place) => ({
    ...place,
    theyMeet: checksOf(matching, viewerId, place.memberId),
    youMeet: checksOf(matching, place.memberId, viewerId),
  }));
  return {
    // Someone who changed their profile during the scan now belongs elsewhere in the order.
    matches: matches.filter(
      (each) => each.rank === rankOf(countOf(each.theyMeet), countOf(each.youMeet)),
    ),
    last: places.length > size ? places[size - 1] : undefined,
  };
}

export const mustsOf = ({ wishes }: Matching) =>
  wishes.filter(([, wish]) => isMust(wish)).map(([preference]) => preference);

/** For asking who is a match, and not in what order. */
const withMusts = (matching: Matching, musts: RankedPreference[]): Matching => ({
  ...matching,
  wishes: matching.wishes.filter(([preference]) => musts.includes(preference)),
});

export async function countMatches(matching: Matching): Promise<number> {
  let count = 0;
  await scanMatches(withMusts(matching, mustsOf(matching)), () => {
    count += 1;
    return UNRANKED;
  });
  return count;
}

async function hasMatch(matching: Matching): Promise<boolean> {
  let found = false;
  await scanMatches(matching, () => {
    found = true;
    return Infinity;
  });
  return found;
}

/** For a viewer with no matches: whether their musts are the cause, and which alone could give way. */
export async function blockingMusts(matching: Matching) {
  const musts = mustsOf(matching);
  if (musts.length === 0 || !(await hasMatch(withMusts(matching, [])))) return null;
  const alone: RankedPreference[] = [];
  for (const must of musts) {
    const others = musts.filter((other) => other !== must);
    if (await hasMatch(withMusts(matching, others))) alone.push(must);
  }
  return { alone };
}
