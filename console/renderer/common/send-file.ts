import { CallError, readAnswer } from '#shared/contracts/client.ts';
import type { Input } from '#shared/contracts/table.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

type Path = '/admin/import/check' | '/admin/import/run' | '/admin/site/logo';

const unreachable = () => Promise.reject(new CallError(0));

/** Makes a call that takes a file. Blank fields are left out. */
export async function sendFile<P extends Path>(path: P, file: File, fields: Input<P>) {
  const body = new FormData();
  for (const [name, value] of Object.entries<string | number | null | undefined>(fields)) {
    const text = String(value ?? '');
    if (text) body.set(name, text);
  }
  body.set('file', file, 'upload');
  const headers = { 'Accept-Language': currentLanguage() };
  const response = await fetch(`/api${path}`, { method: 'POST', headers, body }).catch(unreachable);
  return readAnswer<P>(response.status, await response.text().catch(unreachable));
}
