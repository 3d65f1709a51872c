import { CallError, readAnswer } from '#shared/contracts/client.ts';
import type { Input } from '#shared/contracts/table.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

type Path = '/admin/import/check' | '/admin/import/run';

export async function sendSheet<P extends Path>(path: P, file: File, fields: Input<P>) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) body.set(name, value);
  body.set('file', file, 'upload');
  const headers = { 'Accept-Language': currentLanguage() };
  const unreachable = () => Promise.reject(new CallError(0));
  const response = await fetch(`/api${path}`, { method: 'POST', headers, body }).catch(unreachable);
  return readAnswer<Path>(response.status, await response.text().catch(unreachable));
}

/** What is wrong with a file comes as a field's message. */
export const sheetFailure = (error: unknown) =>
  (error instanceof CallError && Object.values(error.fields)[0]) || failureMessage(error);
