import { useState, type SyntheticEvent } from 'react';
import { CallError } from '#shared/contracts/client.ts';
import { failureMessage } from './failure.ts';

/** For a form that cannot show an error beside each of its fields. */
export const fieldErrorOrFailure = (error: unknown) =>
  (error instanceof CallError && Object.values(error.fields)[0]) || failureMessage(error);

/** Busy while it saves, with the failure to show in place. It needs no form library. */
export function useSubmit(save: () => Promise<unknown>, explain = failureMessage) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  async function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    setBusy(true);
    setFailure(undefined);
    try {
      await save();
    } catch (error) {
      setFailure(explain(error));
    } finally {
      setBusy(false);
    }
  }
  return { busy, failure, onSubmit };
}
