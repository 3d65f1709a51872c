import useSWRInfinite from 'swr/infinite';
import type { Input, Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { shouldRetryOnError } from '#shared/ui/use-call.ts';

const PATH = '/admin/user/matches';
type Query = Input<typeof PATH>;
type Answer = Output<typeof PATH>;

/** The pages of matches that have been asked for so far. */
export function useMatches(query: Query) {
  const { data, error, isValidating, size, setSize, mutate } = useSWRInfinite<Answer, Error>(
    (_page, before: Answer | null) =>
      before?.hasMore === false ? null : [PATH, { ...query, cursor: before?.nextCursor }],
    ([, input]: [string, Query]) => api.post(PATH, input, { readOnly: true }),
    { shouldRetryOnError, revalidateAll: true, revalidateOnMount: true },
  );
  return {
    first: data?.[0],
    matches: data?.flatMap(({ userData }) => userData),
    error,
    isValidating,
    loadingMore: !error && size > (data?.length ?? 0),
    loadMore: data?.at(-1)?.hasMore ? () => void setSize(data.length + 1) : undefined,
    refresh: () => mutate(),
  };
}
