import type { Output } from '#shared/contracts/table.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { useGet } from '#shared/ui/use-call.ts';

export type SavedWords = Output<'/admin/site/words'>;
/** Takes the answer of a call that changes the words, and passes its failure on. */
export type Adopt = (change: Promise<SavedWords>) => Promise<void>;

export function useWords() {
  // No automatic refetch: it would take up another owner's version, and a save would overwrite it.
  const call = useGet(
    '/admin/site/words',
    {},
    { revalidateOnFocus: false, revalidateOnReconnect: false },
  );

  const adopt: Adopt = async (change) => {
    try {
      await call.mutate(await change, { revalidate: false });
    } catch (error) {
      if (failedWith(error, 'SETTINGS_CHANGED', 'NOT_FOUND')) await call.mutate();
      throw error;
    }
  };
  return { call, adopt };
}
