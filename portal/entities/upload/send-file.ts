import { actingFor } from '#portal/entities/member/use-member.ts';
import { CallError, readAnswer, timeOut } from '#shared/contracts/client.ts';
import type { Input } from '#shared/contracts/table.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

/** A slow upload may take as long as it needs, as long as it moves. */
const STALLED_AFTER_MS = MINUTE / 2;
/** Once the file has gone. A busy server may take minutes over a document. */
const ANSWER_WITHIN_MS = { profilePhoto: 2 * MINUTE, document: 5 * MINUTE };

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
  const headers = { 'Accept-Language': currentLanguage(), ...actingFor() };
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);

  let timer: ReturnType<typeof setTimeout> | undefined;
  let timedOut = false;
  function giveUpAfter(ms: number) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timedOut = true;
      request.abort();
    }, ms);
  }

  request.upload.onprogress = ({ loaded, total }) => {
    giveUpAfter(STALLED_AFTER_MS);
    onProgress(total > 0 ? loaded / total : 0);
  };
  request.upload.onload = () => giveUpAfter(ANSWER_WITHIN_MS[fields.type ?? 'document']);
  signal.addEventListener('abort', () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    giveUpAfter(STALLED_AFTER_MS);
    request.send(form);
  });
  clearTimeout(timer);
  // An upload changes nothing until a form saves it, so it is safe to repeat after a lost answer.
  if (request.status === 0) throw timedOut ? timeOut() : new CallError(0);
  return readAnswer<'/upload'>(request.status, request.responseText);
}
