import { MINUTE } from '#shared/domain/calendar.ts';
import type { Config } from '#api/platform/config/config.ts';
import type { Scope } from '#api/platform/services.ts';
import { TERMS } from '../members/codes.ts';
import type { Column } from './conditions.ts';

// A few thousand listings, from which a search guesses how common its filters are. An old or empty
// sample can make a search slower, and never wrong.

const SIZE = 3000;
const KEPT_FOR = 10 * MINUTE;
const FIGURES = [
  'memberId',
  'approvedAt',
  'birthDay',
  'income',
  'height',
  'marriageStatus',
  'moon',
];

export type SampledListing = Record<Column, number | null> & { gender: number; nameTerms: string };

export interface Sample {
  rows: SampledListing[];
  /** How many listings each row stands for. */
  weight: number;
}

interface Kept {
  takenAt: number;
  weight: number;
  byGender: Map<number, SampledListing[]>;
}

const keptFor = new WeakMap<Config, Kept>();

async function retake({ db }: Scope, kept: Kept) {
  const [last] = await db('listings').orderBy('memberId', 'desc').limit(1).pluck('memberId');
  const span = Number(last ?? 0);
  const weight = Math.max(1, span / SIZE);
  const ids = Array.from({ length: Math.min(span, SIZE) }, (_, at) => Math.ceil((at + 1) * weight));
  const rows = (await db('listings')
    .select('gender', ...FIGURES, ...TERMS, db.raw("coalesce(nameTerms, '') as nameTerms"))
    .whereIn('memberId', ids)) as SampledListing[];

  const genders = new Set(rows.map(({ gender }) => gender));
  kept.weight = weight;
  kept.byGender = new Map(
    [...genders].map((gender) => [gender, rows.filter((row) => row.gender === gender)]),
  );
}

/** Only the search that finds it old waits for a new one. */
export async function sampleOf(scope: Scope, gender: number): Promise<Sample> {
  const kept = keptFor.get(scope.config) ?? { takenAt: 0, weight: 1, byGender: new Map() };
  if (scope.now() - kept.takenAt >= KEPT_FOR) {
    keptFor.set(scope.config, kept);
    kept.takenAt = scope.now();
    await retake(scope, kept);
  }
  return { rows: kept.byGender.get(gender) ?? [], weight: kept.weight };
}
