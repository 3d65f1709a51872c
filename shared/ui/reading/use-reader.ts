import { useEffect, useRef, useState } from 'react';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { MAX_BIODATA_BYTES, MAX_BIODATA_CHARACTERS } from '#shared/domain/biodata-files.ts';
import { api } from '../api.ts';
import { failedWith } from '../failure.ts';
import { shrinkPage } from '../pictures.ts';

/** Each front end has its own way of sending a file. `onProgress` takes a share from 0 to 1. */
export type SendBiodata = (
  file: Blob,
  signal: AbortSignal,
  onProgress: (share: number) => void,
) => Promise<BiodataReading>;

type ReaderState =
  | { step: 'idle' | 'tooLarge' | 'tooLong' | 'nothingFound' }
  | { step: 'reading'; isFile: boolean; sent?: number }
  | { step: 'failed'; error: unknown; retry?: () => Promise<void> };

const isEmpty = ({ userDetails, mobileNumbers }: BiodataReading) =>
  mobileNumbers.length === 0 &&
  Object.values(userDetails).every((group) => Object.keys(group ?? {}).length === 0);

/** Has the server read a pasted text or a file. That saves nothing, so it is safe to repeat. */
export function useReader(sendFile: SendBiodata, onRead: (reading: BiodataReading) => void) {
  const [state, setState] = useState<ReaderState>({ step: 'idle' });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function ask(given: string | Blob, signal: AbortSignal) {
    if (typeof given === 'string') {
      if (given.length > MAX_BIODATA_CHARACTERS) return 'tooLong';
      return api.post('/biodata/read', { text: given }, { signal, readOnly: true });
    }
    const file = await shrinkPage(given);
    if (file.size > MAX_BIODATA_BYTES) return 'tooLarge';
    signal.throwIfAborted();
    return sendFile(file, signal, (sent) => {
      if (!signal.aborted) setState({ step: 'reading', isFile: true, sent });
    });
  }

  async function read(given: string | Blob) {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const isFile = typeof given !== 'string';
    setState({ step: 'reading', isFile });
    try {
      const answer = await ask(given, signal);
      if (signal.aborted) return;
      if (typeof answer === 'string') return setState({ step: answer });
      if (isEmpty(answer)) return setState({ step: 'nothingFound' });
      setState({ step: 'idle' });
      onRead(answer);
    } catch (error) {
      if (signal.aborted) return;
      const mayPass = failedWith(
        error,
        'UNREACHABLE',
        'INTERNAL',
        'UNAVAILABLE',
        'RATE_LIMITED',
        'UPLOADS_BUSY',
        'UPLOAD_STALLED',
      );
      setState({ step: 'failed', error, retry: isFile && mayPass ? () => read(given) : undefined });
    }
  }

  function cancel() {
    running.current?.abort();
    setState({ step: 'idle' });
  }

  return { state, read, cancel };
}

export type Reader = ReturnType<typeof useReader>;
