import type { RankedPreference } from '#shared/domain/preferences/fields.ts';
import { isRangePreference } from '#shared/domain/preferences/ranges.ts';
import { Selection } from '#api/features/members/search-index/selection.ts';
import { isMust } from '#api/features/members/wishes.ts';
import { endsOf, rangeWanted, whoMeets, type Matching } from './judge.ts';
import { scanMatches } from './scan.ts';
import { UNRANKED } from './standings.ts';

export const mustsOf = ({ wishes }: Matching) =>
  wishes.filter(([, wish]) => isMust(wish)).map(([preference]) => preference);

/** The viewer's musts are filters, so a candidate who does not say fails them. */
export function meetingMusts(matching: Matching, musts = mustsOf(matching)): Selection {
  const selection = matching.candidates.clone();
  for (const [preference, wish] of matching.wishes) {
    if (!musts.includes(preference)) continue;
    if (isRangePreference(preference)) {
      const { low, high } = endsOf(matching, preference);
      const { min, max } = rangeWanted(matching, preference, wish);
      selection.keepFigure(high, { min });
      selection.keepFigure(low, { max });
    } else selection.keep(whoMeets(matching, preference, wish));
  }
  return selection;
}

/** For asking who is a match, and not in what order. */
const unordered = (matching: Matching, candidates: Selection): Matching => ({
  ...matching,
  wishes: [],
  candidates,
});

export async function countMatches(matching: Matching): Promise<number> {
  const ids = meetingMusts(matching).all();
  // Only those with musts of their own can still be left out.
  const demanding = new Selection(ids).keep(matching.index.texts.hasMusts.holding(['true']));
  let count = ids.size() - demanding.all().size();
  await scanMatches(unordered(matching, demanding), {
    floorBelow: () => UNRANKED,
    visit: () => (count += 1),
  });
  return count;
}

async function hasMatch(matching: Matching, musts: RankedPreference[]): Promise<boolean> {
  let found = false;
  await scanMatches(unordered(matching, meetingMusts(matching, musts)), {
    floorBelow: () => (found ? Infinity : UNRANKED),
    visit: () => (found = true),
  });
  return found;
}

/** For a viewer with no matches: whether their musts are the cause, and which alone could give way. */
export async function blockingMusts(matching: Matching) {
  const musts = mustsOf(matching);
  if (musts.length === 0 || !(await hasMatch(matching, []))) return null;
  const alone: RankedPreference[] = [];
  for (const must of musts) {
    const others = musts.filter((other) => other !== must);
    if (await hasMatch(matching, others)) alone.push(must);
  }
  return { alone };
}
