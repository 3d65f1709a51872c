// The same searches as a first attempt would write them. Only their two queries are timed.
import type { Knex } from 'knex';
import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import { connect } from '#api/platform/db/connect.ts';
import { PLAIN_TABLE } from '../data/plain-table.ts';
import { median, printTable } from '../figures.ts';
import { plainSearchOf, SORT_COLUMNS } from '../plain-search.ts';
import { progressBar } from '../progress.ts';
import { drawKind, KIND_NAMES, KINDS, type Search } from '../searches.ts';
import { ask, checkAnswers, type Served } from '../served-site.ts';

/** Each takes seconds. A kind with more shapes gets one of each. */
const SAMPLES = 5;

function matching(db: Knex, search: Search, now: number): Knex.QueryBuilder {
  const { conditions, fullName } = plainSearchOf(search, now);
  const rows = db(PLAIN_TABLE).where({ listed: 1 });
  for (const [column, operator, value] of conditions) rows.where(column, operator, value);
  for (const word of fullName?.split(' ') ?? []) rows.where('fullName', 'like', `%${word}%`);
  return rows;
}

async function askPlainly(db: Knex, search: Search, now: number) {
  const started = performance.now();
  const [counted] = (await matching(db, search, now).count({ total: '*' })) as { total: number }[];
  const rows = (await matching(db, search, now)
    .orderBy(SORT_COLUMNS[search.sort], 'desc')
    .orderBy('id', 'desc')
    .limit(SEARCH_PAGE_SIZE)
    .offset(0)) as { id: number }[];
  return { ms: performance.now() - started, total: counted?.total ?? 0, rows };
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
      const answer = await ask(served, search);
      const { ms, total, rows } = await askPlainly(db, search, answer.askedAt);
      const otherIds = rows.map(({ id }) => id);
      await checkAnswers(served, [{ ...answer, otherIds }]);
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
