import { NavigationType, useNavigationType } from 'react-router-dom';
import { useMoreProfiles } from '#portal/entities/profile/use-more-profiles.ts';
import type { CallArguments } from '#shared/contracts/client.ts';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { usePost } from '#shared/ui/use-call.ts';

/** All the pages loaded so far, as one cached list that Back finds just as it was left. */
export function useProfilePages<P extends '/user/matches' | '/user/notInterested'>(
  path: P,
  input: Input<P>,
) {
  const cameBack = useNavigationType() === NavigationType.Pop;
  const { data, error, mutate } = usePost(path, input, {
    revalidateIfStale: !cameBack,
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    dedupingInterval: 0,
  });
  const loadMore = useMoreProfiles([path, input], data, (cursor) =>
    api.post(path, ...([{ ...input, cursor }, { readOnly: true }] as CallArguments<P>)),
  );

  return { data, error, loadMore, retry: () => mutate() };
}
