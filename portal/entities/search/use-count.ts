import { useEffect, useState } from 'react';
import { api } from '#shared/ui/api.ts';
import { requestOf, type Filters } from '#shared/ui/filters/filters.ts';

export type CountPath = '/user/searchCount' | '/user/matchCount';

interface Counted {
  count?: number;
  failure?: unknown;
}

const CHOOSING_PAUSE_MS = 300;

/**
 * How many these very filters find, or nothing until the server has said. It does without SWR,
 * whose cache would show an old number, and whose unwanted requests could hold every connection
 * while the search itself waits.
 */
export function useCount(path: CountPath, filters: Filters | undefined): Counted | undefined {
  const asked = filters && JSON.stringify(requestOf(filters));
  const [answer, setAnswer] = useState<Counted & { asked: string }>();

  useEffect(() => {
    if (!asked) return;
    const running = new AbortController();
    const { signal } = running;
    const ask = () =>
      api.post(path, JSON.parse(asked) as object, { signal, readOnly: true }).then(
        ({ count }) => setAnswer({ asked, count }),
        (failure: unknown) => signal.aborted || setAnswer({ asked, failure }),
      );
    const timer = setTimeout(() => void ask(), CHOOSING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      running.abort();
    };
  }, [path, asked]);

  return answer?.asked === asked ? answer : undefined;
}
