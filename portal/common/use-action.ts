import { useState } from 'react';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';

/** For a button with no form around it: busy while it works, and a toast if it fails. */
export function useAction<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>) {
  const [busy, setBusy] = useState(false);
  async function run(...args: Args) {
    setBusy(true);
    try {
      await action(...args);
    } catch (error) {
      toast.error(failureMessage(error));
    } finally {
      setBusy(false);
    }
  }
  return { busy, run };
}
