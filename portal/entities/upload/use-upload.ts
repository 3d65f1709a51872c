import { useEffect, useRef, useState } from 'react';
import type { PercentCrop } from 'react-image-crop';
import { create } from 'zustand';
import type { Masking } from '#shared/domain/masking.ts';
import type { DocumentType, UploadType } from '#shared/domain/uploads.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { useAskBeforeClosing } from '#shared/ui/use-ask-before-closing.ts';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { isTooLarge, isTooSmall, openPicture, shrink, WHOLE_PICTURE } from '#shared/ui/pictures.ts';
import { sendFile } from './send-file.ts';

type UploadState =
  | { step: 'idle' | 'preparing' | 'queued' | 'tooLarge' | 'tooSmall' }
  | { step: 'cropping'; picture: HTMLCanvasElement }
  | { step: 'sending'; share: number; ticket?: string }
  | { step: 'locked'; file: Blob; wrongPassword: boolean }
  | { step: 'failed'; error: unknown; retry?: () => Promise<void> };

export interface UploadOptions {
  type: UploadType;
  documentType?: DocumentType;
  onUploaded: (url: string, masking: Masking | null) => void;
}

/** In seconds, between tries while the server has no room. After the last, the member is asked. */
const WAITS = [3, 5, 10, 15, 30, 30, 30, 60];

const useUploadCount = create(() => 0);

/** A form must not be sent while one of its files is still on the way. */
export const useUploading = () => useUploadCount((count) => count > 0);

/** The steps of one upload: open, crop, shrink, send. */
export function useUpload({ type, documentType, onUploaded }: UploadOptions) {
  const [state, setState] = useState<UploadState>({ step: 'idle' });
  const sending = useRef<AbortController>(null);
  const working = ['preparing', 'queued', 'sending'].includes(state.step);
  const canRetry = state.step === 'failed' && state.retry !== undefined;
  const hasUnsentFile = working || canRetry || ['cropping', 'locked'].includes(state.step);
  useAskBeforeClosing(hasUnsentFile);

  useEffect(() => () => sending.current?.abort(), []);
  useEffect(() => {
    if (!working) return;
    useUploadCount.setState((count) => count + 1);
    return () => useUploadCount.setState((count) => count - 1);
  }, [working]);

  async function send(file: Blob, password?: string, tries = 0) {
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
      const wait = failedWith(error, 'UPLOADS_BUSY', 'UNAVAILABLE') ? WAITS[tries] : undefined;
      if (wait) {
        const again = () => signal.aborted || void send(file, password, tries + 1);
        // Spread out, so that those who were refused together do not come back together.
        setTimeout(again, wait * 1000 * (1 + Math.random() / 2));
        return setState({ step: 'queued' });
      }
      if (failedWith(error, 'SIGN_IN_REQUIRED')) refreshMember().catch(reportError);
      const passing = failedWith(
        error,
        'UNREACHABLE',
        'INTERNAL',
        'UNAVAILABLE',
        'RATE_LIMITED',
        'FILE_TOO_SLOW',
        'UPLOADS_BUSY',
        'UPLOAD_STALLED',
      );
      setState({ step: 'failed', error, retry: passing ? () => send(file, password) : undefined });
    }
  }

  async function choose(file: File) {
    setState({ step: 'preparing' });
    const picture = await openPicture(file);
    if (picture && isTooSmall(picture, WHOLE_PICTURE, type)) setState({ step: 'tooSmall' });
    else if (picture) setState({ step: 'cropping', picture });
    else if (isTooLarge(file, type)) setState({ step: 'tooLarge' });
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

  return { state, working, hasUnsentFile, choose, send, sendCropped, cancel };
}
