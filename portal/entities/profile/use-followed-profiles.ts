import { useEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import useSWR from 'swr';
import { MOST_RELATIONSHIPS } from '#shared/profile/search.ts';
import { api } from '#shared/ui/api.ts';
import { applyRelationships } from './cached-profiles.ts';

const RELATIONSHIPS = '/user/relationships';

async function fetchRelationships(asked: string[]) {
  const relationships = [];
  for (let from = 0; from < asked.length; from += MOST_RELATIONSHIPS) {
    const userIds = asked.slice(from, from + MOST_RELATIONSHIPS);
    relationships.push(
      ...(await api.post(RELATIONSHIPS, { userIds }, { readOnly: true })).relationships,
    );
  }
  return { asked, relationships };
}

/** For a member whom some call has just failed to find. */
export function checkProfile(id: string): void {
  fetchRelationships([id]).then(
    ({ asked, relationships }) => applyRelationships(asked, relationships),
    () => {},
  );
}

/**
 * Keeps the profiles on the screen up to date without fetching them again, which would lose a
 * list's place or count as a visit. It asks after Back, and whenever the live updates say so. One
 * component on a page may use it.
 */
export function useFollowedProfiles(ids: string[]): void {
  const { mutate: ask } = useSWR([RELATIONSHIPS], () => fetchRelationships(ids), {
    onSuccess: ({ asked, relationships }) => void applyRelationships(asked, relationships),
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
