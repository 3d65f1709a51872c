import type { Knex } from 'knex';
import { DAY, startOfDay } from '#shared/domain/calendar.ts';

// Staff totals are kept precomputed, so that a total costs the same at any size. A series is a
// GROUP BY over one table. Changing one needs a migration that counts it again.

/** Each key, and the SQL of its value in a series that does not count by it. */
const BLANKS = {
  status: "''",
  day: '0',
  stage: '0',
  suspended: '0',
  method: "''",
};
export type Key = keyof typeof BLANKS;

export const KEYS = ['series', ...Object.keys(BLANKS)];
export const COLUMNS = [...KEYS, 'count', 'amount'];

interface Series {
  /** The table's name. Its model must be given to `keepTallies`. */
  source: string;
  /** Rows in which this column is null are left out. */
  needs?: string;
  /** Rows in which this column is set are left out. */
  unless?: string;
  by: Partial<Record<Key, string>>;
  /** The column that is summed as `amount`. */
  sums?: string;
}

/** The instant at which that day began in India. */
const dayOf = (instant: string) =>
  `${instant} - (${instant} + ${-startOfDay('1970-01-01')}) % ${DAY}`;

const payments = (instant: string): Series => ({
  source: 'payments',
  needs: instant,
  by: { status: 'state', method: 'method', day: dayOf(instant) },
  sums: 'amountPaise',
});

const decisions: Series = { source: 'decisions', by: { status: 'status', day: dayOf('at') } };

const SERIES = {
  members: {
    source: 'members',
    by: { status: "coalesce(status, 'INCOMPLETE')", suspended: 'suspendedAt is not null' },
  },
  joined: {
    source: 'members',
    unless: 'importedAt',
    by: { day: dayOf('joinedAt'), stage: 'stage' },
  },
  paid: payments('completedAt'),
  refunded: payments('refundedAt'),
  decided: decisions,
  waited: { ...decisions, needs: 'waitedMs', sums: 'waitedMs' },
  married: { source: 'marriages', by: { method: "coalesce(met, '')" } },
} satisfies Record<string, Series>;
export type SeriesName = keyof typeof SERIES;

export const SERIES_NAMES = Object.keys(SERIES) as SeriesName[];

export const seriesOver = (source: string) =>
  SERIES_NAMES.filter((name) => SERIES[name].source === source);

/** Whether the SQL of any of these series names one of the columns. */
export const readsAnyOf = (names: SeriesName[], columns: string[]) =>
  names.some((name) => {
    const { needs, unless, by, sums }: Series = SERIES[name];
    const words = [needs, unless, sums, ...Object.values(by)].join().split(/\W+/);
    return columns.some((column) => words.includes(column));
  });

/** Selects a series' lines, in `COLUMNS`, by counting its source. */
export function countedLines(db: Knex, name: SeriesName, sign: 1 | -1): Knex.QueryBuilder {
  const { source, needs, unless, by, sums }: Series = SERIES[name];
  const values = {
    series: `'${name}'`,
    ...BLANKS,
    ...by,
    count: `${sign} * count(*)`,
    amount: `${sign} * sum(${sums ?? 0})`,
  };
  const lines = db(source)
    .select(Object.entries(values).map(([column, sql]) => db.raw(`${sql} as ??`, [column])))
    .groupByRaw(Object.values(by).join());
  if (unless) lines.whereNull(unless);
  return needs ? lines.whereNotNull(needs) : lines;
}
