import { useEffect, useMemo, type ReactNode } from 'react';
import { mutate, SWRConfig, unstable_serialize } from 'swr';
import { ANSWERS_ID } from '#shared/pages/first-view.ts';

/** What the server rendered a page from: each call's key in SWR, and its answer. */
export type Answers = [key: readonly unknown[], answer: unknown][];
type Fallback = Record<string, unknown>;

export const asFallback = (answers: Answers): Fallback =>
  Object.fromEntries(answers.map(([key, answer]) => [unstable_serialize(key), answer]));

/** Moves the answers out of the page and into the cache, which a sign-out empties. */
export async function takeEarlyAnswers(): Promise<Fallback> {
  const element = document.getElementById(ANSWERS_ID);
  element?.remove();
  const answers = JSON.parse(element?.textContent ?? '[]') as Answers;
  for (const [key, answer] of answers) await mutate(key, answer, { revalidate: false });
  return asFallback(answers);
}

/** In place, because React keeps its root's props for as long as the tab is open. */
function empty(fallback: Fallback) {
  for (const key of Object.keys(fallback)) delete fallback[key];
}

/** On the server and while it hydrates, SWR reads only its fallback. After that, only its cache. */
export function EarlyAnswers({ fallback, children }: { fallback: Fallback; children: ReactNode }) {
  const config = useMemo(() => ({ fallback }), [fallback]);
  useEffect(() => empty(fallback), [fallback]);
  return <SWRConfig value={config}>{children}</SWRConfig>;
}
