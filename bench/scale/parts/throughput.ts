import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import { PLAIN_TABLE } from '../data/plain-table.ts';
import { median, printTable } from '../figures.ts';
import { launch } from '../launch.ts';
import { createLoad, createSearchLoad } from '../load.ts';
import type { Served } from '../served-site.ts';

const FLOOR = fileURLToPath(new URL('../floor-server.ts', import.meta.url));
const ROUNDS = 3;
/** Few enough to be in memory, so that the floor never waits for the disk. */
const FLOOR_PAGES = 500;

function createFloorLoad(url: string, size: number) {
  const firstIds = Array.from(
    { length: FLOOR_PAGES },
    (_, page) => size - (page + 1) * SEARCH_PAGE_SIZE,
  );
  const run = createLoad(url, firstIds, (from) => ({ method: 'GET', path: `/?from=${from}` }));
  return async (seconds: number) => {
    const { perSecond, sample } = await run(seconds);
    for (const { task: from, body } of sample) {
      const rows = JSON.parse(body) as { id: number }[];
      assert.deepEqual([rows.length, rows[0]?.id], [SEARCH_PAGE_SIZE, from]);
    }
    return perSecond;
  };
}

/** They take turns, so that a change in the machine's speed falls on all. */
export async function measureThroughput(served: Served, seconds: number) {
  const { plainUrl, settings, size, label } = served.site;
  const floor = await launch(['--import', import.meta.resolve('tsx'), FLOOR], settings.DATA_DIR, {
    DATABASE_URL: plainUrl ?? '',
    TABLE: PLAIN_TABLE,
  });
  try {
    const [loadFloor, loadSearch] = [createFloorLoad(floor.url, size), createSearchLoad(served)];
    const loadFeed = createSearchLoad(served, 'plain feed');
    const round = async () => ({
      floor: await loadFloor(seconds),
      search: await loadSearch(seconds),
      // The cheapest search there is, to show how much of the gap no index could close.
      feed: await loadFeed(seconds),
    });
    // The first only warms up.
    await round();
    const rounds: Awaited<ReturnType<typeof round>>[] = [];
    while (rounds.length < ROUNDS) rounds.push(await round());

    const middle = {
      floor: median(rounds.map((each) => each.floor)),
      search: median(rounds.map((each) => each.search)),
      feed: median(rounds.map((each) => each.feed)),
    };
    printTable(`Requests a second on ${label}`, {
      ...Object.fromEntries(rounds.map((each, index) => [`round ${index + 1}`, each])),
      median: middle,
    });
    return middle;
  } finally {
    await floor.stop();
  }
}
