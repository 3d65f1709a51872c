import { LIST_STATUSES, type ListQuery } from '#shared/contracts/calls/directory.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { countRows } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { cityKey } from '../members/derived-columns.ts';
import { stageIndex } from '../members/eligibility.ts';
import { tallyOf } from '../tallies/read.ts';
import { indexedMembers } from './queries.ts';

/** For each place or period that the query filters by, the tally series that is keyed by it. */
function finerSeries({ state, city, ...query }: ListQuery) {
  const { joinedFrom, joinedTo, submittedFrom, submittedTo } = query;
  return [
    state && ({ series: 'membersByState', place: state } as const),
    city && ({ series: 'membersByCity', place: cityKey(city) } as const),
    (joinedFrom ?? joinedTo) && ({ series: 'joined', from: joinedFrom, to: joinedTo } as const),
    (submittedFrom ?? submittedTo) &&
      ({ series: 'submitted', from: submittedFrom, to: submittedTo } as const),
  ].flatMap((finer) => finer || []);
}

function stagesIn({ stage, reached }: ListQuery) {
  if (!stage && !reached) return null;
  const stages = STAGES.slice(reached ? stageIndex(reached) : 0);
  return stages.filter((each) => each === (stage ?? each)).map(stageIndex);
}

/** From the tallies, unless the query has a search, more than one place or period, or asks for the unpaid. */
export async function countMembers(scope: Scope, query: ListQuery): Promise<number> {
  const [finer, ...others] = finerSeries(query);
  if (query.fullName || others.length > 0 || query.paid === false) {
    return countRows(indexedMembers(scope, query));
  }
  if (query.paid) {
    // Lapsing writes no row, so the tallies still include lapsed members. Subtract them.
    const unpaid = await countMembers(scope, { ...query, paid: false });
    // Someone may have been decided on between the counts.
    return Math.max((await countMembers(scope, { ...query, paid: undefined })) - unpaid, 0);
  }

  const { series, ...within } = finer ?? { series: 'members' as const };
  const { count } = await tallyOf(scope, series, {
    ...within,
    status: query.status ?? LIST_STATUSES,
    stage: stagesIn(query),
    gender: query.gender,
    suspended: query.suspended == null ? null : Number(query.suspended),
  });
  return count;
}
