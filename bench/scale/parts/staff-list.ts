// The member lists, asked for as the console asks.
import assert from 'node:assert/strict';
import { LIST_SORTS, LIST_STATUSES, type ListQuery } from '#shared/contracts/calls/directory.ts';
import type { Output } from '#shared/contracts/table.ts';
import { addDays, dayInIndia } from '#shared/domain/calendar.ts';
import { bandOfName } from '#shared/domain/names/test-helpers.ts';
import { createChance, type Chance } from '#api/demo/drawings/chance.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import { countRows } from '#api/platform/db/queries.ts';
import { holds } from '../check-search.ts';
import { printTable, spreadOf } from '../figures.ts';
import { timedCall } from '../http.ts';
import { shuffled } from '../searches.ts';
import type { Served } from '../served-site.ts';

const PAGE_SIZE = 10;

type List = Output<'/admin/users'>;
/** `known` is some approved member, whom staff may be looking for. */
type Draw = (chance: Chance, known: MemberFields) => ListQuery;

const daysAgo = (days: number) => addDays(dayInIndia(Date.now()), -days);

const KINDS: Record<string, [share: number, Draw]> = {
  'all members': [20, () => ({})],
  'by status': [30, (chance) => ({ status: chance.pick(LIST_STATUSES) })],
  sorted: [
    10,
    (chance) => ({
      status: chance.pick([null, ...LIST_STATUSES]),
      sort: chance.pick(LIST_SORTS),
      order: chance.pick(['asc', 'desc']),
    }),
  ],
  'by city or dates': [
    10,
    (chance, { details }) =>
      chance.odds(0.5)
        ? { status: 'ACTIVE', city: details.addressDetails?.city }
        : { joinedFrom: daysAgo(chance.pick([0, 6, 29, 89])), joinedTo: daysAgo(0) },
  ],
  'by name': [
    15,
    (chance, { details: { personalDetails: names } }) => {
      const both = `${names?.firstName} ${names?.lastName}`;
      return { fullName: chance.pick([both, both, names?.firstName, names?.lastName]) };
    },
  ],
  'by mobile': [10, (_, { mobileNumber }) => ({ fullName: mobileNumber })],
  'by email': [5, (_, { email }) => ({ fullName: email })],
};

export async function signInOwner({ url }: Served): Promise<string> {
  const body = { mobileNumber: DEMO_LOGINS.owner, password: DEMO_PASSWORD };
  const { token } = (await timedCall(url, { path: '/admin/login', body })).data;
  assert(token);
  return token;
}

function meets(row: List['userData'][number], { status, fullName, city, joinedFrom }: ListQuery) {
  const name = row.userDetails?.personalDetails?.fullName ?? '';
  const isFound = (typed: string) =>
    [row.mobileNumber, row.email].includes(typed) || bandOfName(typed, name) >= 0;
  return (
    (!status || status === (row.status ?? 'INCOMPLETE')) &&
    (!fullName || isFound(fullName)) &&
    holds({ addressDetails: row.userDetails?.addressDetails }, 'city', city?.toString()) &&
    (!joinedFrom || dayInIndia(Date.parse(row.joinedAt)) >= joinedFrom)
  );
}

function checkList(
  query: ListQuery,
  { userData: rows, total }: List,
  totals: Map<unknown, number>,
) {
  const wrong = `A wrong list for ${JSON.stringify(query)}.`;
  const { status, fullName, city, joinedFrom, sort } = query;
  assert.equal(new Set(rows.map(({ id }) => id)).size, Math.min(total, PAGE_SIZE), wrong);
  assert(
    rows.every((row) => meets(row, query)),
    wrong,
  );
  if (fullName || city) assert(total > 0, wrong);
  else if (!joinedFrom) assert.equal(total, totals.get(status ?? null), wrong);
  if (sort) return;
  const isQueue = status === 'PENDING';
  const times = rows.map((row) =>
    isQueue ? Date.parse(row.submittedAt ?? '') : -Date.parse(row.joinedAt),
  );
  assert.deepEqual(
    times,
    times.toSorted((a, b) => a - b),
    wrong,
  );
}

async function countByStatus({ db }: Served) {
  const totals = new Map<unknown, number>([[null, await countRows(db('members'))]]);
  for (const status of LIST_STATUSES) {
    const stored = status === 'INCOMPLETE' ? null : status;
    totals.set(status, await countRows(db('members').where({ status: stored })));
  }
  return totals;
}

export async function measureStaffList(served: Served, token: string, samples: number) {
  const totals = await countByStatus(served);

  async function askMix(count: number, seed: string) {
    const chance = createChance(seed);
    const queries = Object.entries(KINDS).flatMap(([kind, [share, draw]]) =>
      Array.from({ length: Math.ceil((count * share) / 100) }, () => ({
        kind,
        query: draw(chance, chance.pick(served.viewers).member),
      })),
    );
    const answers: { kind: string; ms: number }[] = [];
    for (const { kind, query } of shuffled(queries, seed)) {
      const body = { ...query, page: 0, pageSize: PAGE_SIZE };
      const { ms, data } = await timedCall(served.url, { path: '/admin/users', token, body });
      checkList(query, data, totals);
      answers.push({ kind, ms });
    }
    return answers;
  }

  await askMix(samples, 'warm-up');
  const answers = await askMix(samples * 3, 'staff');
  const spreadOfKind = (kind: string) => spreadOf(answers.filter((each) => each.kind === kind));
  const rows = Object.keys(KINDS).map((kind) => [kind, spreadOfKind(kind)] as const);
  const mix = spreadOf(answers);
  printTable(`The staff list on ${served.site.label}, in ms`, {
    'the mix': mix,
    ...Object.fromEntries(rows),
  });
  return { mix, byName: spreadOfKind('by name') };
}
