import { useEffect, useRef, useState } from 'react';
import type { PercentCrop } from 'react-image-crop';
import { create } from 'zustand';
import type { Masking } from '#shared/domain/masking.ts';
import { MAX_UPLOAD_BYTES, type DocumentType, type UploadType } from '#shared/domain/uploads.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { refreshMember } from '../use-member.ts';
import { openPicture, shrink } from './pictures.ts';
import { sendFile } from './send-file.ts';

type UploadState =
  | { step: 'idle' | 'preparing' | 'tooLarge' }
  | { step: 'cropping'; picture: HTMLCanvasElement }
  | { step: 'sending'; share: number; ticket?: string }
  | { step: 'locked'; file: Blob; wrongPassword: boolean }
  | { step: 'failed'; error: unknown; retry?: () => Promise<void> };

export interface UploadOptions {
  type: UploadType;
  documentType?: DocumentType;
  onUploaded: (url: string, masking: Masking | null) => void;
}

const useUploadCount = create(() => 0);

/** A form must not be sent while one of its files is still on the way. */
export const useUploading = () => useUploadCount((count) => count > 0);

/** One file's way from the phone to the server: open, crop, shrink, send. */
export function useUpload({ type, documentType, onUploaded }: UploadOptions) {
  const [state, setState] = useState<UploadState>({ step: 'idle' });
  const sending = useRef<AbortController>(null);
  const working = state.step === 'preparing' || state.step === 'sending';

  useEffect(() => () => sending.current?.abort(), []);
  useEffect(() => {
    if (!working) return;
    useUploadCount.setState((count) => count + 1);
    return () => useUploadCount.setState((count) => count - 1);
  }, [working]);

  async function send(file: Blob, password?: string) {
    const { signal } = (sending.current = new AbortController());
    // It need only differ from this member's other uploads.
    const ticket = type === 'document' ? Math.random().toString(36).slice(2) : undefined;
    const onProgress = (share: number) => {
      if (!signal.aborted) setState({ step: 'sending', share, ticket });
    };
    onProgress(0);
    try {
      const fields = { type, documentType, password, ticket };
      const { url, masking } = await sendFile({ file, fields, signal, onProgress });
      onUploaded(url, masking);
      setState({ step: 'idle' });
    } catch (error) {
      if (signal.aborted) return;
      if (failedWith(error, 'FILE_PASSWORD_NEEDED'))
        return setState({ step: 'locked', file, wrongPassword: password !== undefined });
      if (failedWith(error, 'SIGN_IN_REQUIRED')) refreshMember().catch(reportError);
      const passing = failedWith(
        error,
        'UNREACHABLE',
        'INTERNAL',
        'UNAVAILABLE',
        'RATE_LIMITED',
        'FILE_TOO_SLOW',
      );
      setState({ step: 'failed', error, retry: passing ? () => send(file, password) : undefined });
    }
  }

  async function choose(file: File) {
    setState({ step: 'preparing' });
    const picture = await openPicture(file);
    if (picture) setState({ step: 'cropping', picture });
    else if (file.size > MAX_UPLOAD_BYTES[type]) setState({ step: 'tooLarge' });
    else await send(file);
  }

  async function sendCropped(picture: HTMLCanvasElement, crop: PercentCrop) {
    setState({ step: 'preparing' });
    try {
      await send(await shrink(picture, crop, type));
    } catch (error) {
      setState({ step: 'failed', error });
    }
  }

  function cancel() {
    sending.current?.abort();
    setState({ step: 'idle' });
  }

  return { state, working, choose, send, sendCropped, cancel };
}
