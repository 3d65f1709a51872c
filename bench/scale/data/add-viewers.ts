import type { Knex } from 'knex';
import { DAY } from '#shared/domain/calendar.ts';
import { createChance } from '#api/demo/drawings/chance.ts';
import type { Pair } from '#api/features/relations/browsing/pairs.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';

const VIEWERS = 3000;
/** Viewers interact with the newest members, who are the ones that searches show. */
const NEWEST = 2000;

interface Listed {
  memberId: number;
  gender: number;
}

/** Chooses who will be signed in, gives them blocks, favourites and interests, and answers them. */
export async function addViewers(db: Knex, now: number): Promise<number[]> {
  const listed = await db<Listed>('listings')
    .select('memberId', 'gender')
    .where('paidUntil', '>', now + 90 * DAY)
    .orderBy('memberId');
  const step = Math.max(1, Math.floor(listed.length / VIEWERS));
  const viewers = listed.filter((_, index) => index % step === 0).slice(-VIEWERS);
  const newest = listed.slice(-NEWEST);
  const chance = createChance('ties');
  const blocks: Pair[] = [];
  const favourites: Pair[] = [];
  const interests: (Pair & { state: string })[] = [];
  const tied = new Set<string>();

  for (const viewer of viewers) {
    const pairs = (most: number) =>
      Array.from({ length: chance.skewed(1, most + 1) - 1 }, () => chance.pick(newest))
        .filter(({ memberId, gender }) => {
          const both = [memberId, viewer.memberId].sort((a, b) => a - b).join();
          return gender !== viewer.gender && !tied.has(both) && tied.add(both);
        })
        .map(({ memberId }) => ({ byId: viewer.memberId, memberId, createdAt: now }));
    blocks.push(...pairs(12));
    favourites.push(...pairs(60));
    interests.push(...pairs(30).map((pair) => ({ ...pair, state: 'waiting' })));
  }

  await db.transaction(async (trx) => {
    for (const [table, rows] of Object.entries({ blocks, favourites, interests })) {
      await insertMany(trx, table, rows);
    }
  });
  return viewers.map(({ memberId }) => memberId);
}
