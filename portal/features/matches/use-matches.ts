import { NavigationType, useNavigationType } from 'react-router-dom';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { usePost } from '#shared/ui/use-call.ts';

type Matches = Output<'/user/matches'>;

function append(shown: Matches, page: Matches): Matches {
  // Someone who edits their profile between two pages may rank on both.
  const added = page.userData.filter(({ id }) => !shown.userData.some((other) => other.id === id));
  return { ...page, userData: [...shown.userData, ...added] };
}

/** All the pages loaded so far, as one cached list that Back finds just as it was left. */
export function useMatches() {
  const cameBack = useNavigationType() === NavigationType.Pop;
  const { data, error, mutate } = usePost(
    '/user/matches',
    {},
    {
      revalidateIfStale: !cameBack,
      revalidateOnFocus: false,
      revalidateOnReconnect: false,
      dedupingInterval: 0,
    },
  );

  /** Gives the id of the first profile that it added. */
  async function loadMore() {
    const cursor = data?.nextCursor;
    const page = await api.post('/user/matches', { cursor });
    await mutate((shown) => (shown && shown.nextCursor === cursor ? append(shown, page) : shown), {
      revalidate: false,
    });
    return page.userData[0]?.id;
  }

  return { data, error, loadMore, retry: () => mutate() };
}
