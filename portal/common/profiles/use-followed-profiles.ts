import { useEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import useSWR from 'swr';
import { MOST_STANDINGS } from '#shared/domain/search.ts';
import { api } from '#shared/ui/api.ts';
import { applyStandings } from './cached-profiles.ts';

const STANDINGS = '/user/standings';

async function fetchStandings(asked: string[]) {
  const standings = [];
  for (let from = 0; from < asked.length; from += MOST_STANDINGS) {
    const userIds = asked.slice(from, from + MOST_STANDINGS);
    standings.push(...(await api.post(STANDINGS, { userIds }, { readOnly: true })).standings);
  }
  return { asked, standings };
}

/** For a member whom some call has just failed to find. */
export function checkProfile(id: string): void {
  fetchStandings([id]).then(
    ({ asked, standings }) => applyStandings(asked, standings),
    () => {},
  );
}

/**
 * Keeps the profiles on the screen true without fetching them again, which would lose a list's
 * place or count as a visit. It asks after Back, and whenever the live updates say so.
 * One component on a page may use it.
 */
export function useFollowedProfiles(ids: string[]): void {
  const { mutate: ask } = useSWR([STANDINGS], () => fetchStandings(ids), {
    onSuccess: ({ asked, standings }) => void applyStandings(asked, standings),
    revalidateOnMount: false,
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: false,
  });
  const { key } = useLocation();
  const cameBack = useNavigationType() === NavigationType.Pop;
  useEffect(() => {
    if (cameBack) void ask();
  }, [key, cameBack, ask]);
}
