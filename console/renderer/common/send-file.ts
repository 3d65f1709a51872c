import { readJson, request } from '#shared/contracts/client.ts';
import type { Input } from '#shared/contracts/table.ts';
import { timeLimitOf } from '#shared/contracts/time-limits.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { readBlob } from '#shared/ui/download.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

/** To send the file and have it worked through, perhaps after someone else's. */
const CALLS = {
  '/admin/import/check': { timeoutMs: 5 * MINUTE, readOnly: true },
  '/admin/import/problems': { timeoutMs: 5 * MINUTE, readOnly: true },
  '/admin/import/run': { timeoutMs: 15 * MINUTE },
  '/admin/upload': { timeoutMs: 2 * MINUTE },
  '/admin/drafts/add': { timeoutMs: 2 * MINUTE },
  '/admin/import/photos/add': { timeoutMs: 2 * MINUTE },
  '/admin/site/logo': { timeoutMs: 2 * MINUTE },
  '/biodata/read': { timeoutMs: timeLimitOf('/biodata/read'), readOnly: true },
};

type Path = keyof typeof CALLS;

/** Blank fields are left out. */
function requestWith<P extends Path>(path: P, file: Blob, fields: Input<P>) {
  const body = new FormData();
  for (const [name, value] of Object.entries<string | number | null | undefined>(fields)) {
    const text = String(value ?? '');
    if (text) body.set(name, text);
  }
  body.set('file', file, 'upload');
  const headers = { 'Accept-Language': currentLanguage() };
  const limits: { timeoutMs: number; readOnly?: boolean } = CALLS[path];
  return { ...limits, method: 'POST', headers, body };
}

/** Makes a call that takes a file. */
export const sendFile = <P extends Path>(
  path: P,
  file: Blob,
  fields: Input<P>,
  signal?: AbortSignal,
) => request(`/api${path}`, { ...requestWith(path, file, fields), signal }, readJson<P>);

/** The same, for a call that answers with a file. */
export const exchangeFile = <P extends Path>(path: P, file: Blob, fields: Input<P>) =>
  request(`/api${path}`, requestWith(path, file, fields), readBlob);
