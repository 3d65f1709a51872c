import { useRef } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import useSWR, { unstable_serialize, useSWRConfig } from 'swr';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { shouldRetryOnError } from '#shared/ui/use-call.ts';

type Favourites = Output<'/user/favourites'>;

const KEY = ['/user/favourites', {}] as const;

/** Cards keep their order, even those that are no longer favourites, and new ones come first. */
function keepCleared(shown: Favourites, fetched: Favourites): Favourites {
  const current = new Map(fetched.userData.map((profile) => [profile.id, profile]));
  const kept = shown.userData.flatMap(
    (profile) => current.get(profile.id) ?? (profile.favourite ? [] : profile),
  );
  const added = fetched.userData.filter(({ id }) => !kept.some((profile) => profile.id === id));
  return { userData: [...added, ...kept] };
}

/** A removed favourite stays listed until the next visit, so that one press can add it again. */
export function useFavourites() {
  const { cache } = useSWRConfig();
  const sameVisit = useRef(useNavigationType() === NavigationType.Pop);

  async function fetchFavourites() {
    const fetched = await api.get('/user/favourites');
    const shown = cache.get(unstable_serialize(KEY))?.data as Favourites | undefined;
    const merged = shown && sameVisit.current ? keepCleared(shown, fetched) : fetched;
    sameVisit.current = true;
    return merged;
  }

  return useSWR<Favourites, Error>(KEY, fetchFavourites, {
    shouldRetryOnError,
    dedupingInterval: 0,
  });
}
