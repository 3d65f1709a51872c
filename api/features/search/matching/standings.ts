import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { shareMet, type Count } from '#shared/domain/preferences/share-met.ts';

// A candidate's standing is one small number, made of three counts: how many preferences they have,
// how many of those the viewer does not meet, and how many of the viewer's they do not meet. Each
// unmet preference adds a step to it, and a table gives the rank of every standing.

export const MOST_WISHES = RANKED_PREFERENCES.length;
const BASE = MOST_WISHES + 1;

export const STEP = {
  met: 0,
  theyMiss: 1,
  youMiss: BASE,
  /** For each preference that the candidate has. */
  theyAsk: BASE ** 2,
  /** A must has been failed. */
  out: BASE ** 3,
};

/** The rank of someone who is no match. All others are higher. */
export const UNRANKED = -1;

/** Higher comes first: by the share met, then by the two counts, then by the fewest left unmet. */
export function rankOf(theyMeet: Count, youMeet: Count): number {
  const share = Math.round(shareMet(theyMeet, youMeet) * 1e9);
  return ((share * BASE + theyMeet.met) * BASE + youMeet.met) * BASE + (BASE - 1 - youMeet.of);
}

function tableFor(youAsk: number): Float64Array {
  const ranks = new Float64Array(2 * STEP.out).fill(UNRANKED);
  for (let theyAsk = 0; theyAsk < BASE; theyAsk++) {
    for (let youMiss = 0; youMiss <= theyAsk; youMiss++) {
      for (let theyMiss = 0; theyMiss <= youAsk; theyMiss++) {
        ranks[theyAsk * STEP.theyAsk + youMiss * STEP.youMiss + theyMiss * STEP.theyMiss] = rankOf(
          { met: youAsk - theyMiss, of: youAsk },
          { met: theyAsk - youMiss, of: theyAsk },
        );
      }
    }
  }
  return ranks;
}

const tables: Float64Array[] = [];

/** The rank of each standing, for a viewer with this many preferences. A step never raises it. */
export const ranksFor = (youAsk: number) => (tables[youAsk] ??= tableFor(youAsk));

/**
 * Of equal shares, more preferences met rank higher. So this is how many someone must have, who
 * misses `misses` of the viewer's, to rank above the floor. `undefined` if no number would do.
 */
export function fewestWishesToBeat(ranks: Float64Array, misses: number, floor: number) {
  for (let theyAsk = 0; theyAsk < BASE; theyAsk++) {
    const best = ranks[theyAsk * STEP.theyAsk + misses * STEP.theyMiss] ?? UNRANKED;
    if (best > floor) return theyAsk;
  }
  return undefined;
}
