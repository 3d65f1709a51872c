import assert from 'node:assert/strict';
import { SEARCH_PAGE_SIZE, SEARCH_SORTS } from '#shared/profile/search.ts';
import { printTable, spreadOf } from '../figures.ts';
import { timedCall } from '../http.ts';
import { drawKind, requestOf } from '../searches.ts';
import { ask, checkAnswers, idsOn, type Served } from '../served-site.ts';

const DEEP_PAGE = 500;
/** With the walk, this keeps a member within their searches for a minute. */
const REPEATS = 40;

/** Walks the feed to its 500th page in each order, then times that page and the first in turn. */
export async function measurePaging(served: Served) {
  const [first, deep]: [{ ms: number }[], { ms: number }[]] = [[], []];
  for (const sort of SEARCH_SORTS) {
    for (const feed of drawKind(served.viewers, 'plain feed', 1, `paging ${sort}`)) {
      const search = { ...feed, sort };
      const walk = await ask(served, search, DEEP_PAGE);
      assert.equal(walk.ids.length, DEEP_PAGE * SEARCH_PAGE_SIZE, 'The feed is too short.');
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        first.push(await ask(served, search));
        const { ms, data } = await timedCall(served.url, requestOf(search, walk.cursor));
        deep.push({ ms });
        assert.equal(idsOn(data).length, SEARCH_PAGE_SIZE);
      }
      await checkAnswers(served, [walk]);
    }
  }
  const figures = { first: spreadOf(first), deep: spreadOf(deep) };
  printTable(`Paging on ${served.site.label}, in ms`, {
    'page 1': figures.first,
    [`page ${DEEP_PAGE}`]: figures.deep,
  });
  return figures;
}
