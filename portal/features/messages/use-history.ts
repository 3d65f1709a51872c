import useSWR, { unstable_serialize, useSWRConfig } from 'swr';
import { checkProfile } from '#portal/entities/profile/use-followed-profiles.ts';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { shouldRetryOnError } from '#shared/ui/use-call.ts';
import { fillGap, joinHistory } from './history.ts';

export type History = Output<'/user/messages'>;

/** Short, because a conversation that is behind should say so soon. */
const READING = { readOnly: true, timeoutMs: 10_000 };

/** A conversation with every message fetched so far, as one cached answer that Back finds again. */
export function useHistory(userId: string) {
  const { cache } = useSWRConfig();
  const key = ['/user/messages', { userId }];
  const known = () =>
    (cache.get(unstable_serialize(key))?.data as History | undefined)?.messages ?? [];
  const fetchPage = (before?: number) => api.post('/user/messages', { userId, before }, READING);
  const fetchBefore = async (seq: number) => (await fetchPage(seq)).messages;

  async function catchUp(): Promise<History> {
    const latest = await fetchPage();
    const fetched = await fillGap(known(), latest.messages, fetchBefore);
    // A restored backup can end before what this page has seen.
    const stillThere = known().filter(({ seq }) => seq <= latest.lastSeq);
    return { ...latest, messages: joinHistory(stillThere, fetched) };
  }

  const { data, error, mutate } = useSWR<History, Error>(key, catchUp, {
    shouldRetryOnError,
    dedupingInterval: 0,
    onError(failure) {
      // Only when it is news: the check refreshes the inbox, and so this call.
      if (failedWith(failure, 'NOT_FOUND') && !failedWith(error, 'NOT_FOUND')) checkProfile(userId);
    },
  });

  async function showEarlier() {
    const earlier = await fetchBefore(known()[0]?.seq ?? 1);
    await mutate((shown) => shown && { ...shown, messages: joinHistory(shown.messages, earlier) });
  }

  return { data, error, showEarlier, retry: () => mutate() };
}
