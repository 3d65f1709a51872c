import type { WantedTerms } from '../members/name-terms.ts';
import { meets, type Condition } from './conditions.ts';
import { matcherOf } from './name-bands.ts';
import type { Sample, SampledListing } from './sample.ts';
import type { Wanted, Way } from './ways.ts';

// Neither engine knows how filters go together, nor that a scan in order can stop early, so left to
// themselves they sometimes read every listing. Costs are in index entries read.

/** Fetching a listing by its id. */
const LOOKUP = 6;

const meeting = (rows: SampledListing[], conditions: Condition[]) =>
  conditions.reduce((left, each) => left.filter((row) => meets(row[each.column], each)), rows);

function named(rows: SampledListing[], words: WantedTerms[]) {
  const matchers = words.map(matcherOf);
  return rows.filter(({ nameTerms }) => matchers.every((matches) => matches(nameTerms)));
}

/** Chance puts a few rows in any sample, and counting on those would be a long, fruitless scan. */
const atLeast = (seen: number) => Math.max(0, seen - 2 * Math.sqrt(seen));

export function cheapestWay(ways: Way[], wanted: Wanted, { rows, weight }: Sample): Way {
  const { conditions, band, limit } = wanted;
  const hasName = band.words.length > 0;
  const filtered = meeting(rows, conditions);
  const withName = hasName ? named(rows, band.words) : rows;
  const found = hasName ? meeting(withName, conditions) : filtered;
  const foundEarlier = band.better.length > 0 ? named(found, band.better) : [];
  const shareToRead = Math.min(1, limit / (atLeast(found.length - foundEarlier.length) * weight));

  function costOfAll(way: Way): number {
    if ('word' in way) return named(rows, [way.word]).length + LOOKUP * withName.length;
    const leading = conditions.filter(({ column }) => way.leading.includes(column));
    const leavesIndex = hasName || (wanted.sort === 'activeAt' && !way.inOrder);
    return meeting(rows, leading).length + (leavesIndex ? LOOKUP * filtered.length : 0);
  }

  // The half row stands for all that is too rare to be in the sample.
  const costed = ways.map((way) => ({
    way,
    cost: (costOfAll(way) + 0.5) * (way.inOrder ? shareToRead : 1),
  }));
  return costed.reduce((best, each) => (each.cost < best.cost ? each : best)).way;
}
