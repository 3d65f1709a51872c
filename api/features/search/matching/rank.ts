import type { Check } from '#shared/contracts/records/compatibility.ts';
import { countOf } from '#shared/domain/preferences/share-met.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import type { Found } from '../select.ts';
import { checksOf, startJudging, wishesAt, type Matching } from './judge.ts';
import { meetingMusts } from './musts.ts';
import { scanMatches } from './scan.ts';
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

/** Ages are as they were at `asOf`. */
export async function startMatching(
  scope: Scope,
  viewer: Member,
  { index, selection }: Found,
  asOf = scope.now(),
): Promise<Matching> {
  const judging = await startJudging(scope, index, asOf);
  return {
    ...judging,
    viewerId: viewer.id,
    wishes: wishesAt(judging, viewer.id),
    candidates: selection,
  };
}

const comesBefore = (one: Place, other: Place) =>
  one.rank > other.rank || (one.rank === other.rank && one.memberId > other.memberId);

async function bestPlaces(matching: Matching, most: number, after?: Place): Promise<Place[]> {
  const best: Place[] = [];
  await scanMatches(
    { ...matching, candidates: meetingMusts(matching) },
    {
      floorBelow(id) {
        const last = best[most - 1];
        // Ranks are whole numbers, and a tie is enough for someone with a higher id.
        return last ? last.rank - Number(id > last.memberId) : UNRANKED;
      },
      visit(memberId, rank) {
        const [place, last] = [{ rank, memberId }, best[most - 1]];
        if ((after && !comesBefore(after, place)) || (last && !comesBefore(place, last))) return;
        // Someone who changes their profile during the scan may be met in two tiers.
        if (best.some((each) => each.memberId === memberId)) return;
        best.splice(best.findLastIndex((each) => comesBefore(each, place)) + 1, 0, place);
        best.splice(most);
      },
    },
  );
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
