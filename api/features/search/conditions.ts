import type { Knex } from 'knex';
import type { Range } from '#shared/domain/input/range.ts';
import { FILTERED_FIELDS } from '#shared/profile/search.ts';

// Conditions are data, so that the database can apply them and a plan can try them on a sample.

export const COLUMNS = ['memberId', 'approvedAt', 'birthDay', 'moon', ...FILTERED_FIELDS] as const;
export type Column = (typeof COLUMNS)[number];

export interface Condition extends Range {
  column: Column;
  among?: number[];
}

export function applyConditions(listings: Knex.QueryBuilder, conditions: Condition[]): void {
  for (const { column, among, min, max } of conditions) {
    const name = `listings.${column}`;
    if (among) listings.whereIn(name, among);
    if (min !== undefined) listings.where(name, '>=', min);
    if (max !== undefined) listings.where(name, '<=', max);
  }
}
