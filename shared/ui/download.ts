import { readAnswer } from '#shared/contracts/client.ts';
import type { Input, Path } from '#shared/contracts/table.ts';
import { api } from './api.ts';

/** Long enough for a browser to have started reading the file. */
const LINK_LIFETIME_MS = 60_000;

/** A download may take as long as it needs, but not be silent for longer than this. */
export const DOWNLOAD_SILENCE_MS = 60_000;

/** Reads a file for as long as more of it keeps arriving. Throws the server's refusal. */
export async function readBlob(response: Response, restartTimer: () => void): Promise<Blob> {
  if (!response.ok) readAnswer(response.status, await response.text());
  const watched = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      restartTimer();
      next.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(watched), { headers: response.headers }).blob();
}

async function readFile(response: Response, restartTimer: () => void): Promise<File> {
  const blob = await readBlob(response, restartTimer);
  const name = /filename="(.+?)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  return new File([blob], name ?? 'download', { type: blob.type });
}

/** The whole answer of a POST that gives a file, under the name that the server gave it. */
export function fetchFile<P extends Path>(path: P, input: Input<P>): Promise<File> {
  return api.send('POST', path, input, readFile, {
    timeoutMs: DOWNLOAD_SILENCE_MS,
    readOnly: true,
  });
}

export function download(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFETIME_MS);
}
