import { MINUTE } from '#shared/domain/calendar.ts';
import type { Gender } from '#shared/domain/choices.ts';
import type { Config } from '#api/platform/config/config.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Scope } from '#api/platform/services.ts';
import { GENDER_CODES, ListingRow } from '../members/listing.ts';
import { COLUMNS } from './conditions.ts';
import { createSample, type Sample, type SampledListing } from './sample.ts';

// Each server keeps its own. An old or empty sample can make a search slower, and never wrong.

const IDS_TRIED = 2500;
const KEPT_FOR = 10 * MINUTE;
const EMPTY = createSample([], 1);

const keptFor = oncePer((_server: Config) => ({ takenAt: 0, byGender: new Map<number, Sample>() }));

/** Evenly spaced over the members' ids. */
async function takeSamples({ db }: Scope) {
  const last = await ListingRow.knexTable(db).orderBy('memberId', 'desc').first('memberId');
  const span = last?.memberId ?? 0;
  const step = Math.max(1, span / IDS_TRIED);
  const ids = Array.from({ length: Math.min(span, IDS_TRIED) }, (_, at) =>
    Math.ceil((at + 1) * step),
  );
  const rows = (await ListingRow.knexTable(db)
    .select('gender', 'nameTerms', ...COLUMNS)
    .whereIn('memberId', ids)) as (SampledListing & { gender: number })[];
  const sampleOf = (gender: number) =>
    createSample(
      rows.filter((row) => row.gender === gender),
      step,
    );
  return new Map(Object.values(GENDER_CODES).map((gender) => [gender, sampleOf(gender)]));
}

/** Only the search that finds it old waits for a new one. */
export async function currentSample(scope: Scope, gender: Gender): Promise<Sample> {
  const kept = keptFor(scope.config);
  if (scope.now() - kept.takenAt >= KEPT_FOR) {
    kept.takenAt = scope.now();
    kept.byGender = await takeSamples(scope);
  }
  return kept.byGender.get(GENDER_CODES[gender]) ?? EMPTY;
}
