import { actingFor } from '#portal/entities/member/use-member.ts';
import { CallError, readAnswer, timeOut } from '#shared/contracts/client.ts';
import type { Input } from '#shared/contracts/table.ts';
import { timeLimitOf } from '#shared/contracts/time-limits.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import type { SendBiodata } from '#shared/ui/reading/use-reader.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

/** A slow upload may take as long as it needs, as long as it moves. */
const STALLED_AFTER_MS = MINUTE / 2;
/** Once the file has gone. A busy server may take minutes over a document. */
const ANSWER_WITHIN_MS = { profilePhoto: 2 * MINUTE, document: 5 * MINUTE };

type Path = '/upload' | '/biodata/read';

interface Upload<P extends Path> {
  file: Blob;
  fields: Input<P>;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (share: number) => void;
}

/** Unlike fetch, XMLHttpRequest can report progress. */
async function post<P extends Path>(path: P, upload: Upload<P>, answerWithinMs: number) {
  const { file, fields, signal, onProgress } = upload;
  const form = new FormData();
  for (const [name, value] of Object.entries<string | null | undefined>(fields))
    if (value) form.set(name, value);
  form.set('file', file, 'upload');

  const request = new XMLHttpRequest();
  request.open('POST', `/api${path}`);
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
  request.upload.onload = () => giveUpAfter(answerWithinMs);
  signal.addEventListener('abort', () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    giveUpAfter(STALLED_AFTER_MS);
    request.send(form);
  });
  clearTimeout(timer);
  // An upload changes nothing until a form saves it, so it is safe to repeat after a lost answer.
  if (request.status === 0) throw timedOut ? timeOut() : new CallError(0);
  return readAnswer<P>(request.status, request.responseText);
}

export const sendFile = (upload: Upload<'/upload'>) =>
  post('/upload', upload, ANSWER_WITHIN_MS[upload.fields.type ?? 'document']);

export const sendBiodata: SendBiodata = (file, signal, onProgress) =>
  post('/biodata/read', { file, fields: {}, signal, onProgress }, timeLimitOf('/biodata/read'));
