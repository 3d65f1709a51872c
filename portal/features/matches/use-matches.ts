import { NavigationType, useNavigationType } from 'react-router-dom';
import { useMoreProfiles } from '#portal/entities/profile/use-more-profiles.ts';
import { api } from '#shared/ui/api.ts';
import { usePost } from '#shared/ui/use-call.ts';

const MATCHES = '/user/matches';

/** All the pages loaded so far, as one cached list that Back finds just as it was left. */
export function useMatches() {
  const cameBack = useNavigationType() === NavigationType.Pop;
  const { data, error, mutate } = usePost(
    MATCHES,
    {},
    {
      revalidateIfStale: !cameBack,
      revalidateOnFocus: false,
      revalidateOnReconnect: false,
      dedupingInterval: 0,
    },
  );
  const loadMore = useMoreProfiles([MATCHES, {}], data, (cursor) =>
    api.post(MATCHES, { cursor }, { readOnly: true }),
  );

  return { data, error, loadMore, retry: () => mutate() };
}
