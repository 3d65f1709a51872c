// The same searches as a first attempt would write them. Only their two queries are timed.
import assert from 'node:assert/strict';
import type { Knex } from 'knex';
import { birthDateRange } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Range } from '#shared/domain/input/range.ts';
import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import { codesReaching } from '#api/domain/horoscope/moon-code.ts';
import { roleOf } from '#api/domain/horoscope/roles.ts';
import { gendersSeenBy } from '#api/features/members/eligibility.ts';
import { readPreferences } from '#api/domain/preferences/read.ts';
import { connect } from '#api/platform/db/connect.ts';
import { nameBand } from '../check-search.ts';
import { PLAIN_TABLE } from '../data/plain-table.ts';
import { median, printTable } from '../figures.ts';
import { progressBar } from '../progress.ts';
import { drawKind, KIND_NAMES, KINDS, type Filters, type Search } from '../searches.ts';
import { ask, describeSearch, type Served } from '../served-site.ts';

/** Each takes seconds. A kind with more shapes gets one of each. */
const SAMPLES = 5;

interface Row {
  id: number;
  fullName: string;
}

/** The plain way to find matches is to filter by preferences, which is cheaper than ranking. */
function preferredBy({ viewer: { member } }: Search): Filters {
  const {
    PPAge: age,
    PPHeight: height,
    PPAnnualIncome: income,
  } = readPreferences(member.details).preferences;
  const { PPCaste: caste, PPReligion: religion } = member.details.partnerpreferences ?? {};
  return { age, height, income, ...(caste && { caste }), ...(religion && { religion }) };
}

function matching(db: Knex, search: Search, now: number): Knex.QueryBuilder {
  const { member, blocked, moon } = search.viewer;
  const filters = search.kind === 'matches for you' ? preferredBy(search) : search.filters;
  const { fullName, age = {}, income, height, minPoints, ...exact } = filters;
  const [gender = 'other'] = gendersSeenBy(member);
  const rows = db(PLAIN_TABLE)
    .where({ listed: 1, gender, ...exact })
    .where('paidUntil', '>', now)
    .whereNotIn('id', [member.id, ...blocked]);

  const { earliest, latest } = birthDateRange(age, dayInIndia(now));
  if (earliest) rows.where('dateOfBirth', '>=', earliest);
  if (latest) rows.where('dateOfBirth', '<=', latest);
  for (const [column, range] of Object.entries<Range | undefined>({ income, height })) {
    if (range?.min) rows.where(column, '>=', range.min);
    if (range?.max) rows.where(column, '<=', range.max);
  }
  for (const word of fullName?.split(' ') ?? []) rows.where('fullName', 'like', `%${word}%`);
  if (minPoints && moon !== null) {
    rows.whereIn('moon', codesReaching(roleOf(member.details, gender), moon, minPoints));
  }
  return rows;
}

async function askPlainly(db: Knex, search: Search, now: number) {
  const started = performance.now();
  const [counted] = (await matching(db, search, now).count({ total: '*' })) as { total: number }[];
  const rows = (await matching(db, search, now)
    .orderBy(search.sort === 'newest' ? 'approvedAt' : 'activeAt', 'desc')
    .orderBy('id', 'desc')
    .limit(SEARCH_PAGE_SIZE)
    .offset(0)) as Row[];
  return { ms: performance.now() - started, total: counted?.total ?? 0, rows };
}

/** LIKE knows no bands, but the whole-word matches that it finds must lead the product's answer. */
function compare(search: Search, ids: number[], rows: Row[]) {
  if (search.kind === 'matches for you') return;
  const { fullName } = search.filters;
  const expected = rows.filter((row) => !fullName || nameBand(fullName, row.fullName) === 0);
  assert.deepEqual(
    fullName ? ids.slice(0, expected.length) : ids,
    expected.map(({ id }) => id),
    `The plain way finds others for ${describeSearch(search)}.`,
  );
}

export async function measurePlainWay(served: Served) {
  const { plainUrl, settings, label } = served.site;
  const db = await connect({ databaseUrl: plainUrl, dataDir: settings.DATA_DIR });
  const searches = KIND_NAMES.flatMap((kind) => drawKind(served.viewers, kind, SAMPLES, 'alone'));
  const answers: { kind: Search['kind']; ms: number; total: number }[] = [];
  try {
    // Brings the whole table into memory.
    await db(PLAIN_TABLE).max('aboutMe');
    const show = progressBar('  the plain way', searches.length);
    for (const search of searches) {
      const { ids, askedAt } = await ask(served, search);
      const { ms, total, rows } = await askPlainly(db, search, askedAt);
      compare(search, ids, rows);
      show(answers.push({ kind: search.kind, ms, total }));
    }
  } finally {
    await db.destroy();
  }

  const kinds = KIND_NAMES.map((kind) => {
    const own = answers.filter((answer) => answer.kind === kind);
    const times = own.map(({ ms }) => ms);
    return { kind, times, mostFound: Math.max(...own.map(({ total }) => total)) };
  });
  // Each time counts as often as its kind's share of the mix says.
  const mix = median(
    kinds.flatMap(({ kind, times }) =>
      times.flatMap((ms) =>
        Array<number>(Math.round((KINDS[kind].share * 24) / times.length)).fill(ms),
      ),
    ),
  );
  const rows = kinds.map(
    ({ kind, times, mostFound }) =>
      [kind, { calls: times.length, median: median(times), 'most found': mostFound }] as const,
  );
  printTable(`The plain way on ${label}, in ms`, {
    'the mix': { calls: answers.length, median: mix },
    ...Object.fromEntries(rows),
  });
  return { mix, byKind: new Map(kinds.map(({ kind, times }) => [kind, median(times)])) };
}
