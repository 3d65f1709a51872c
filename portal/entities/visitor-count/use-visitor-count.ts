import type { Input } from '#shared/contracts/table.ts';
import { usePost } from '#shared/ui/use-call.ts';

export type Question = Input<'/visitorCount'>;

/** The server repeats an answer for a week. */
const ASKED_ONCE = { revalidateOnFocus: false, revalidateIfStale: false };

export const useVisitorCount = (question: Question | null) =>
  usePost('/visitorCount', question, ASKED_ONCE);

/** `gender` is the first that has a figure at all, and `null` on a site that is too small for any. */
export function useCountedGender() {
  const brides = useVisitorCount({ gender: 'Female' });
  const grooms = useVisitorCount(brides.data?.atLeast === null ? { gender: 'Male' } : null);
  const orGrooms = grooms.data && (grooms.data.atLeast ? 'Male' : null);
  const { error, mutate } = brides.data ? grooms : brides;
  return { gender: brides.data?.atLeast ? 'Female' : orGrooms, error, retry: mutate } as const;
}
