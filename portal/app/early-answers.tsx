import { useEffect, useMemo, type ReactNode } from 'react';
import { SWRConfig, unstable_serialize, type State } from 'swr';
import { ANSWERS_ID } from '#shared/pages/first-view.ts';

/** What the server rendered a page from: each call's key in SWR, and its answer. */
export type Answers = [key: readonly unknown[], answer: unknown][];
type Fallback = Record<string, unknown>;

export const asFallback = (answers: Answers): Fallback =>
  Object.fromEntries(answers.map(([key, answer]) => [unstable_serialize(key), answer]));

/** SWR keeps each key's first entry for ever, and copies it when a hook mounts. */
const firstEntries: State[] = [];

/**
 * Moves the answers out of the page and into the cache, which a sign-out empties. After `mutate`,
 * SWR would hydrate from an empty entry, and then render the whole page again in one long task.
 */
export function takeEarlyAnswers(): Fallback {
  const element = document.getElementById(ANSWERS_ID);
  element?.remove();
  const fallback = asFallback(JSON.parse(element?.textContent ?? '[]') as Answers);
  for (const [key, data] of Object.entries(fallback)) {
    const entry = { data };
    firstEntries.push(entry);
    SWRConfig.defaultValue.cache.set(key, entry);
  }
  return fallback;
}

/** In place, because React keeps its root's props for as long as the tab is open. */
function empty(fallback: Fallback) {
  for (const key of Object.keys(fallback)) delete fallback[key];
  for (const entry of firstEntries) delete entry.data;
}

/** On the server, SWR reads only its fallback. Once the page has hydrated, only its cache. */
export function EarlyAnswers({ fallback, children }: { fallback: Fallback; children: ReactNode }) {
  const config = useMemo(() => ({ fallback }), [fallback]);
  useEffect(() => empty(fallback), [fallback]);
  return <SWRConfig value={config}>{children}</SWRConfig>;
}
