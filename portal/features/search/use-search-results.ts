import { NavigationType, useNavigationType } from 'react-router-dom';
import useSWR, { mutate } from 'swr';
import { useMember } from '#portal/common/use-member.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import type { SearchSort } from '#shared/domain/search.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import type { Filters } from './use-search-query.ts';

const SEARCH = '/user/getProfile';
type Results = Output<typeof SEARCH>;

/** The state is part of it, because approval changes what a card shows. */
export const searchKey = (filters: Filters, sort: SearchSort, { state }: MemberInfo) =>
  [SEARCH, { ...filters, sort } as Input<typeof SEARCH>, state] as const;

function append(shown: Results, page: Results): Results {
  const ids = new Set(shown.userData.map(({ id }) => id));
  return {
    ...page,
    userData: [...shown.userData, ...page.userData.filter(({ id }) => !ids.has(id))],
  };
}

/** All the pages loaded so far, as one cached list that Back finds just as it was left. */
export function useSearchResults(filters: Filters, sort: SearchSort) {
  const key = searchKey(filters, sort, useMember());
  const [, input] = key;
  const cameBack = useNavigationType() === NavigationType.Pop;
  const { data, error, isLoading } = useSWR<Results, Error>(key, () => api.post(SEARCH, input), {
    keepPreviousData: true,
    revalidateIfStale: !cameBack,
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: (failure) => failedWith(failure, 'UNREACHABLE', 'UNAVAILABLE'),
  });

  /** Gives the id of the first profile that it added. */
  async function loadMore() {
    const cursor = data?.nextCursor;
    const page = await api.post(SEARCH, { ...input, cursor });
    const extend = (shown?: Results) =>
      shown && shown.nextCursor === cursor ? append(shown, page) : shown;
    await mutate<Results>(key, extend, { revalidate: false });
    return page.userData[0]?.id;
  }

  return { data, error, outdated: isLoading, loadMore, retry: () => mutate(key) };
}
