import { useEffect } from 'react';
import { create } from 'zustand';
import { request } from '#shared/contracts/client.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { timeLimitOf } from '#shared/contracts/time-limits.ts';
import { MASKING_HEADER } from '#shared/domain/masking.ts';
import { readBlob } from '#shared/ui/download.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

// The server records every fetch of a document and forbids caching it. So each is fetched once,
// kept decoded in memory while some component holds it, and then dropped.

interface Fetched {
  picture?: ImageBitmap;
  masking?: string | null;
  error?: unknown;
}

const useFetched = create<Record<string, Fetched | undefined>>(() => ({}));
const held = new Map<string, { holders: number; stop: AbortController }>();

async function download(url: string, signal: AbortSignal): Promise<Fetched> {
  const headers = { 'Accept-Language': currentLanguage() };
  const init = {
    signal,
    headers,
    cache: 'no-store',
    timeoutMs: timeLimitOf('/files/:id'),
  } as const;
  const { file, masking } = await request(url, init, async (response, restartTimer) => ({
    file: await readBlob(response, restartTimer),
    masking: response.headers.get(MASKING_HEADER),
  }));
  return { picture: await createImageBitmap(file), masking };
}

export async function fetchDocument(url: string): Promise<void> {
  const signal = held.get(url)?.stop.signal;
  if (!signal) return;
  const outdated = useFetched.getState()[url]?.picture;
  useFetched.setState({ [url]: {} });
  const fetched = await download(url, signal).catch((error: unknown): Fetched => ({ error }));
  outdated?.close();
  if (signal.aborted) fetched.picture?.close();
  else useFetched.setState({ [url]: fetched });
}

function drop(url: string) {
  held.get(url)?.stop.abort();
  held.delete(url);
  const { [url]: dropped, ...kept } = useFetched.getState();
  useFetched.setState(kept, true);
  dropped?.picture?.close();
}

function hold(url: string): () => void {
  const known = held.get(url);
  const entry = known ?? { holders: 0, stop: new AbortController() };
  entry.holders += 1;
  held.set(url, entry);
  if (!known || useFetched.getState()[url]?.error) void fetchDocument(url);
  // Release is delayed, since the next component often takes the document in the same render.
  return () =>
    setTimeout(() => {
      entry.holders -= 1;
      if (entry.holders === 0) drop(url);
    });
}

/** The front, and the back if there is one. */
export function documentSides({ photoDetails }: MemberRecord): string[] {
  return [photoDetails?.adharCard, photoDetails?.adharCardBack].filter((url) => url != null);
}

export function useRetainDocuments(urls: string[]): void {
  const list = urls.join(' ');
  useEffect(() => {
    const releases = list.split(' ').filter(Boolean).map(hold);
    return () => releases.forEach((release) => release());
  }, [list]);
}

export function useDocument(url: string | undefined): Fetched {
  return useFetched((fetched) => (url ? fetched[url] : undefined)) ?? {};
}
