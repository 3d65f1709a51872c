import { useState, type SyntheticEvent } from 'react';
import { CallError } from '#shared/contracts/client.ts';
import { failureMessage } from './failure.ts';

const explain = (error: unknown) =>
  (error instanceof CallError && Object.values(error.fields)[0]) || failureMessage(error);

/** For a form of one field, which the server alone checks: not worth the form library's download. */
export function useSubmit(save: () => Promise<unknown>) {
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
