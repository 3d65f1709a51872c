import type { Sample } from './sample.ts';
import type { Wanted, QueryPlan } from './query-plans.ts';

// Neither engine knows how filters correlate, nor that a scan in order can stop early, so left to
// themselves they sometimes read every listing. Costs are in index entries read.

/** The cost of fetching a listing by its id. */
const LOOKUP = 6;

/** A low estimate of a count in the sample. Overestimating rare matches would pick a long scan. */
const atLeast = (seen: number) => Math.max(0, seen - 2 * Math.sqrt(seen));

export function cheapestPlan(plans: QueryPlan[], wanted: Wanted, sample: Sample): QueryPlan {
  const { conditions, band, limit } = wanted;
  const { all, meeting, named, weight } = sample;
  const filtered = meeting(all, conditions);
  const withWord = new Map(band.words.map((word) => [word, named(all, [word])]));
  const [withFirstWord = all] = withWord.values();
  const withName = named(withFirstWord, band.words.slice(1));
  const found = band.words.length > 0 ? meeting(withName, conditions) : filtered;
  const foundEarlier = band.better.length > 0 ? named(found, band.better) : [];
  const shareToRead = Math.min(1, limit / (atLeast(found.length - foundEarlier.length) * weight));

  function costOfAll(plan: QueryPlan): number {
    if ('word' in plan) {
      // Names hold the time of approval, so they can be sorted before any is looked up.
      const lookedUp = !plan.inOrder && wanted.sort === 'approvedAt' ? shareToRead : 1;
      return (withWord.get(plan.word) ?? all).length + LOOKUP * withName.length * lookedUp;
    }
    const leading = conditions.filter(({ column }) => plan.leading.includes(column));
    const leavesIndex = band.words.length > 0 || (wanted.sort === 'activeAt' && !plan.inOrder);
    return meeting(all, leading).length + (leavesIndex ? LOOKUP * filtered.length : 0);
  }

  // Add half a row for matches that are too rare to be in the sample.
  const costed = plans.map((plan) => ({
    plan,
    cost: (costOfAll(plan) + 0.5) * (plan.inOrder ? shareToRead : 1),
  }));
  return costed.reduce((best, each) => (each.cost < best.cost ? each : best)).plan;
}
