import { CallError } from '#shared/contracts/client.ts';
import { failureMessage } from '#shared/ui/failure.ts';

/** What is wrong with a file comes as a field's message. */
export const sheetFailure = (error: unknown) =>
  (error instanceof CallError && Object.values(error.fields)[0]) || failureMessage(error);
