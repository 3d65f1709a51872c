import autocannon, { type Request } from 'autocannon';
import type { Answer } from './check-search.ts';
import { dataOf, headersFor } from './http.ts';
import { drawMix, requestOf, type Kind } from './searches.ts';
import { checkAnswers, idsOn, type Served } from './served-site.ts';

const CONNECTIONS = 32;
const DIFFERENT_SEARCHES = 20_000;
const CHECKED_A_RUN = 500;

/** Keeps every connection busy with `tasks` in turn. Answers the rate, and an even sample. */
export function createLoad<Task>(url: string, tasks: Task[], requestFor: (task: Task) => Request) {
  const prepared = tasks.map((task) => ({ task, request: requestFor(task) }));
  let sent = 0;

  return async (seconds: number) => {
    const underWay = new WeakMap<object, { task: Task; askedAt: number }>();
    const sample: { task: Task; askedAt: number; body: string }[] = [];
    const started = Date.now();
    const exchange: Request = {
      setupRequest(defaults, context) {
        const next = prepared[sent++ % prepared.length];
        if (next) underWay.set(context, { task: next.task, askedAt: Date.now() });
        return { ...defaults, ...next?.request };
      },
      onResponse(status, body, context) {
        const asked = underWay.get(context);
        const isDue = sample.length / CHECKED_A_RUN < (Date.now() - started) / (seconds * 1000);
        if (asked && isDue && status === 200) sample.push({ ...asked, body });
      },
    };
    const options = { url, connections: CONNECTIONS, duration: seconds, timeout: 60 };
    const result = await autocannon({ ...options, requests: [exchange] });
    if (result.non2xx + result.errors > 0 || sample.length === 0) {
      throw new Error(
        `Under load, ${result.non2xx} calls were refused and ${result.errors} failed.`,
      );
    }
    return { perSecond: result['2xx'] / result.duration, sample };
  };
}

/** The search mix at full load. Answers searches a second, once a sample has been checked. */
export function createSearchLoad(served: Served, only?: Kind) {
  const mix = drawMix(served.viewers, DIFFERENT_SEARCHES, 'load');
  const searches = only ? mix.filter(({ kind }) => kind === only) : mix;
  const run = createLoad(served.url, searches, (search) => {
    const { path, token, body } = requestOf(search);
    const headers = headersFor(token);
    return { method: 'POST', path: `/api${path}`, headers, body: JSON.stringify(body) };
  });

  return async (seconds: number) => {
    const { perSecond, sample } = await run(seconds);
    const answers = sample.map(({ task, askedAt, body }): Answer => {
      const page = dataOf<'/user/getProfile'>(body);
      return { search: task, askedAt, ids: idsOn(page), hasMore: page.hasMore };
    });
    await checkAnswers(served, answers);
    return perSecond;
  };
}
