import { CallError, readAnswer } from '#shared/contracts/client.ts';
import type { Input, Path } from '#shared/contracts/table.ts';
import { api } from './api.ts';

/** Long enough for a browser to have started reading the file. */
const LINK_LIFETIME_MS = 60_000;

/** The whole answer of a POST that gives a file, under the name that the server gave it. */
export async function fetchFile<P extends Path>(path: P, input: Input<P>): Promise<File> {
  const response = await api.send('POST', path, input);
  if (!response.ok) readAnswer(response.status, await response.text());
  const blob = await response.blob().catch(() => Promise.reject(new CallError(0)));
  const name = /filename="(.+?)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  return new File([blob], name ?? 'download', { type: blob.type });
}

export function download(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFETIME_MS);
}
