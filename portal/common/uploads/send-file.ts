import { CallError, readAnswer } from '#shared/contracts/client.ts';
import type { Input } from '#shared/contracts/table.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

interface Upload {
  file: Blob;
  fields: Input<'/upload'>;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (share: number) => void;
}

/** Unlike fetch, XMLHttpRequest can report progress. */
export async function sendFile({ file, fields, signal, onProgress }: Upload) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
  form.set('file', file, 'upload');

  const request = new XMLHttpRequest();
  request.open('POST', '/api/upload');
  request.setRequestHeader('Accept-Language', currentLanguage());
  request.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
  signal.addEventListener('abort', () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(form);
  });
  if (request.status === 0) throw new CallError(0);
  return readAnswer<'/upload'>(request.status, request.responseText);
}
