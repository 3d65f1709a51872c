import assert from 'node:assert/strict';
import { addDays, dayInIndia, startOfDay } from '#shared/domain/calendar.ts';
import { countRows } from '#api/platform/db/queries.ts';
import { printTable, spreadOf } from '../figures.ts';
import { timedCall } from '../http.ts';
import type { Served } from '../served-site.ts';

/** The console's presets, with its default of 30 days as often as the rest together. */
const PERIODS = [30, 7, 30, 90, 30, 365];

/** One opening of the dashboard is its two calls, made together. */
export async function measureDashboard({ url, db, site }: Served, token: string, samples: number) {
  const to = dayInIndia(Date.now());
  const firstOf = (days: number) => addDays(to, 1 - days);
  const kept = db('payments').where({ state: 'COMPLETED', refundedAt: null });
  const [fees] = (await kept.sum({ paise: 'amountPaise' })) as { paise: number }[];
  const totals = {
    totalUsers: await countRows(db('members')),
    totalIncome: (fees?.paise ?? 0) / 100,
  };
  const joined = new Map<number, number>();
  for (const days of new Set(PERIODS)) {
    joined.set(
      days,
      await countRows(db('members').where('joinedAt', '>=', startOfDay(firstOf(days)))),
    );
  }

  async function open(days: number) {
    const query = { from: firstOf(days), to };
    const started = performance.now();
    const [
      {
        data: { totalUsers, totalIncome },
      },
      { data: trends },
    ] = await Promise.all([
      timedCall(url, { path: '/admin/user/getDashboard', token }),
      timedCall(url, { path: '/admin/dashboard/trends', token, query }),
    ]);
    const ms = performance.now() - started;
    assert.deepEqual({ totalUsers, totalIncome }, totals);
    assert.equal(
      trends.days.reduce((sum, day) => sum + day.signUps, 0),
      joined.get(days),
    );
    return { days, ms };
  }

  async function openAll(count: number) {
    const openings: { days: number; ms: number }[] = [];
    while (openings.length < count) for (const days of PERIODS) openings.push(await open(days));
    return openings;
  }

  await openAll(samples / 4);
  const openings = await openAll(samples);
  const rows = [...joined.keys()].map(
    (days) => [`${days} days`, spreadOf(openings.filter((each) => each.days === days))] as const,
  );
  const mix = spreadOf(openings);
  printTable(`The dashboard on ${site.label}, in ms`, {
    'the mix': mix,
    ...Object.fromEntries(rows),
  });
  return mix;
}
