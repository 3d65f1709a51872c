import { useEffect, useState, type ReactNode } from 'react';
import { mutate, SWRConfig, unstable_serialize } from 'swr';
import { ANSWERS_ID, ASLEEP_ID } from '#shared/pages/first-view.ts';

/** What the server rendered a page from: each call's key in SWR, and its answer. */
export type Answers = [key: readonly unknown[], answer: unknown][];

/** Moves the answers out of the page and into the cache, which a sign-out empties. */
export async function takeEarlyAnswers(): Promise<Answers> {
  const element = document.getElementById(ANSWERS_ID);
  element?.remove();
  const answers = JSON.parse(element?.textContent ?? '[]') as Answers;
  for (const [key, answer] of answers) await mutate(key, answer, { revalidate: false });
  return answers;
}

function asFallback(answers: Answers) {
  const fallback = Object.fromEntries(
    answers.map(([key, data]) => [unstable_serialize(key), data]),
  );
  const forget = () => Object.keys(fallback).forEach((key) => delete fallback[key]);
  return { config: { fallback }, forget };
}

/** On the server and while it hydrates, SWR reads only its fallback. After that, only its cache. */
export function EarlyAnswers({ answers, children }: { answers: Answers; children: ReactNode }) {
  const [{ config, forget }] = useState(() => asFallback(answers));
  useEffect(() => {
    forget();
    document.getElementById(ASLEEP_ID)?.removeAttribute('disabled');
  }, [forget]);
  return <SWRConfig value={config}>{children}</SWRConfig>;
}
