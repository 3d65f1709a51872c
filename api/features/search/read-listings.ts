import type { Knex } from 'knex';
import type { Gender } from '#shared/domain/choices.ts';
import { byIndex, joinedInOrder } from '#api/platform/db/index-hints.ts';
import { whereStartsWith } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { visibleListings } from '#api/features/relations/browsing/visibility.ts';
import { dismissedBy } from '#api/features/relations/dismissals/model.ts';
import { GENDER_CODES } from '../members/listing.ts';
import type { Member } from '../members/model.ts';
import type { WantedTerms } from '../members/name-terms.ts';
import { applyConditions } from './conditions.ts';
import type { Position } from './cursor.ts';
import { applyBand } from './name-bands.ts';
import type { Wanted, QueryPlan } from './query-plans.ts';

export type Found = Omit<Position, 'band'>;

interface Reading {
  gender: Gender;
  wanted: Wanted;
  /** Without one, the database chooses. */
  plan?: QueryPlan;
  after?: Found;
}

/** Each side of the OR names the gender, or SQLite reads every name of that gender. */
const listedAs =
  (gender: Gender, { start, exactly }: WantedTerms) =>
  (names: Knex.QueryBuilder) => {
    const ofGender = { 'listing_names.gender': GENDER_CODES[gender] };
    if (start) names.where((side) => whereStartsWith(side.where(ofGender), 'term', start));
    for (const term of exactly) names.orWhere({ ...ofGender, term });
  };

/** Applies the plan's index or join order, and returns the table that is read first. */
function startFrom(db: Knex, listings: Knex.QueryBuilder, { gender, plan }: Reading) {
  if (plan && 'word' in plan) {
    listings
      .from(joinedInOrder(db, 'listing_names', 'listings'))
      .whereRaw('listings.memberId = listing_names.memberId')
      .where(listedAs(gender, plan.word));
    return 'listing_names';
  }
  if (plan) listings.from(byIndex(db, 'listings', plan.index));
  return 'listings';
}

async function readRows(scope: Scope, viewer: Member, reading: Reading, limit: number) {
  const { gender, wanted, after } = reading;
  const listings = visibleListings(scope, viewer, [gender]).whereNotIn(
    'listings.memberId',
    dismissedBy(scope, viewer),
  );
  const first = startFrom(scope.db, listings, reading);
  const at = wanted.sort === 'activeAt' ? 'listings.activeAt' : `${first}.approvedAt`;
  const memberId = `${first}.memberId`;

  applyConditions(listings, wanted.conditions);
  applyBand(scope.db, listings, `${first}.nameTerms`, wanted.band);
  if (after) {
    listings
      .where(at, '<=', after.at)
      .where((past) => void past.where(at, '<', after.at).orWhere(memberId, '<', after.memberId));
  }
  return (await listings
    .select({ at, memberId })
    .orderBy(at, 'desc')
    .orderBy(memberId, 'desc')
    .limit(limit)) as Found[];
}

/**
 * Several terms of one name can match a word's start or sound, and each gives a row. DISTINCT would
 * make MySQL look up every match before sorting, so spare rows are read and the repeats dropped here.
 */
export async function readListings(
  scope: Scope,
  viewer: Member,
  reading: Reading,
): Promise<Found[]> {
  const { wanted, plan } = reading;
  const mayRepeat = plan && 'word' in plan && plan.word.start;
  const asked = wanted.limit * (mayRepeat ? 2 : 1);
  const rows = await readRows(scope, viewer, reading, asked);
  const found = rows.filter((row, index) => row.memberId !== rows[index - 1]?.memberId);

  const limit = wanted.limit - found.length;
  if (limit <= 0 || rows.length < asked) return found.slice(0, wanted.limit);
  const rest = { ...reading, wanted: { ...wanted, limit }, after: found.at(-1) };
  return [...found, ...(await readListings(scope, viewer, rest))];
}
