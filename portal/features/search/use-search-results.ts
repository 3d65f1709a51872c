import { NavigationType, useNavigationType } from 'react-router-dom';
import useSWR, { mutate } from 'swr';
import { useMoreProfiles } from '#portal/entities/profile/use-more-profiles.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import type { SearchSort } from '#shared/profile/search.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { requestOf, type Filters } from '#shared/ui/filters/filters.ts';

const SEARCH = '/user/getProfile';
type Results = Output<typeof SEARCH>;

/** The state is part of it, because approval changes what a card shows. */
export const searchKey = (filters: Filters, sort: SearchSort, { state }: MemberInfo) =>
  [SEARCH, { ...requestOf(filters), sort } as Input<typeof SEARCH>, state] as const;

/** All the pages loaded so far, as one cached list that Back finds just as it was left. */
export function useSearchResults(filters: Filters, sort: SearchSort) {
  const key = searchKey(filters, sort, useMember());
  const [, input] = key;
  const cameBack = useNavigationType() === NavigationType.Pop;
  const fetchPage = (cursor?: string | null) =>
    api.post(SEARCH, { ...input, cursor }, { readOnly: true });
  const { data, error, isLoading } = useSWR<Results, Error>(key, () => fetchPage(), {
    keepPreviousData: true,
    revalidateIfStale: !cameBack,
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: (failure) => failedWith(failure, 'UNREACHABLE', 'UNAVAILABLE'),
  });

  // Until this search has answered, `data` is the last one's.
  const loadMore = useMoreProfiles(key, isLoading || error ? undefined : data, fetchPage);

  return { data, error, outdated: isLoading, loadMore, retry: () => mutate(key) };
}
