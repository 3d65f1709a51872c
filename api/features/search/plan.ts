import type { Sample } from './sample.ts';
import type { Wanted, Way } from './ways.ts';

// Neither engine knows how filters go together, nor that a scan in order can stop early, so left to
// themselves they sometimes read every listing. Costs are in index entries read.

/** Fetching a listing by its id. */
const LOOKUP = 6;

/** Chance puts a few rows in any sample, and counting on those would be a long, fruitless scan. */
const atLeast = (seen: number) => Math.max(0, seen - 2 * Math.sqrt(seen));

export function cheapestWay(ways: Way[], wanted: Wanted, sample: Sample): Way {
  const { conditions, band, limit } = wanted;
  const { all, meeting, named, weight } = sample;
  const filtered = meeting(all, conditions);
  const withWord = new Map(band.words.map((word) => [word, named(all, [word])]));
  const [withFirstWord = all] = withWord.values();
  const withName = named(withFirstWord, band.words.slice(1));
  const found = band.words.length > 0 ? meeting(withName, conditions) : filtered;
  const foundEarlier = band.better.length > 0 ? named(found, band.better) : [];
  const shareToRead = Math.min(1, limit / (atLeast(found.length - foundEarlier.length) * weight));

  function costOfAll(way: Way): number {
    if ('word' in way) {
      // Names hold the time of approval, so they can be sorted before any is looked up.
      const lookedUp = !way.inOrder && wanted.sort === 'approvedAt' ? shareToRead : 1;
      return (withWord.get(way.word) ?? all).length + LOOKUP * withName.length * lookedUp;
    }
    const leading = conditions.filter(({ column }) => way.leading.includes(column));
    const leavesIndex = band.words.length > 0 || (wanted.sort === 'activeAt' && !way.inOrder);
    return meeting(all, leading).length + (leavesIndex ? LOOKUP * filtered.length : 0);
  }

  // The half row stands for all that is too rare to be in the sample.
  const costed = ways.map((way) => ({
    way,
    cost: (costOfAll(way) + 0.5) * (way.inOrder ? shareToRead : 1),
  }));
  return costed.reduce((best, each) => (each.cost < best.cost ? each : best)).way;
}
