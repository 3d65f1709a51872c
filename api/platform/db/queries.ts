import type { Knex } from 'knex';
import { addDays, startOfDay } from '#shared/domain/calendar.ts';

/** The part of knex's and Objection's builders that these filters use. */
interface Filterable {
  where(column: string, operator: string, value: string | number): unknown;
}

/** A range, not LIKE: it uses the index on both engines, and `%` and `_` are plain text. */
export function whereStartsWith(query: Filterable, column: string, prefix: string): void {
  query.where(column, '>=', prefix);
  query.where(column, '<', `${prefix}\u{10FFFF}`);
}

export interface Period {
  from?: string | null;
  to?: string | null;
}

/** Keeps instants that fall on India's days `from` to `to`, both included. */
export function whereInPeriod(query: Filterable, column: string, { from, to }: Period): void {
  if (from) query.where(column, '>=', startOfDay(from));
  if (to) query.where(column, '<', startOfDay(addDays(to, 1)));
}

export interface Paging {
  page?: number | null;
  pageSize?: number | null;
}

/** Arguments for Objection's `page`, which also counts the total. */
export const pageOf = ({ page, pageSize }: Paging): [number, number] => [page ?? 0, pageSize ?? 10];

export function isoInstant(instant: number): string;
export function isoInstant(instant: number | null): string | null;
export function isoInstant(instant: number | null): string | null {
  return instant === null ? null : new Date(instant).toISOString();
}

export async function countRows(query: Knex.QueryBuilder): Promise<number> {
  const [row] = (await query.count({ rows: '*' })) as { rows: number }[];
  return row?.rows ?? 0;
}
