import type { Output } from '#shared/contracts/table.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { refreshCalls, useGet } from '#shared/ui/use-call.ts';

export type Settings = Output<'/admin/site'>;
/** Takes the answer of a call that changes the settings, and passes it or its failure on. */
export type ApplyChange = (change: Promise<Settings>) => Promise<Settings>;

export function useSettings() {
  // No automatic refetch: it would take up another owner's version, and a save would overwrite it.
  const call = useGet(
    '/admin/site',
    {},
    { revalidateOnFocus: false, revalidateOnReconnect: false },
  );

  const adopt: ApplyChange = async (change) => {
    try {
      const settings = await change;
      await call.mutate(settings, { revalidate: false });
      return settings;
    } catch (error) {
      if (failedWith(error, 'SETTINGS_CHANGED')) await call.mutate();
      throw error;
    } finally {
      void refreshCalls('/site', '/admin/setup');
    }
  };
  return { call, adopt };
}
