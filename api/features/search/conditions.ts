import type { Knex } from 'knex';
import type { Range } from '#shared/domain/input/range.ts';
import type { Term } from '../members/codes.ts';

// Conditions are data, so that the database can apply them and a plan can try them on a sample.

export type Column =
  Term | 'memberId' | 'approvedAt' | 'birthDay' | 'income' | 'height' | 'marriageStatus' | 'moon';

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

export function meets(value: number | null, { among, min = 0, max = Infinity }: Condition) {
  return value !== null && value >= min && value <= max && (!among || among.includes(value));
}
