import i18next from 'i18next';
import { sendFile } from '#console/renderer/common/send-file.ts';
import { CallError } from '#shared/contracts/client.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import { BIODATA_LIMITS, MAX_BIODATA_BYTES } from '#shared/domain/biodata-files.ts';
import { isNeverBiodata, isTextFile, SENT_OUTCOMES } from '#shared/domain/drafts.ts';
import type { PickedFile } from '#shared/domain/picked-files.ts';
import { openPicture, shrink, WHOLE_PICTURE } from '#shared/ui/pictures.ts';

type Answer = Output<'/admin/drafts/add'>;
type Placing = Pick<Input<'/admin/drafts/add'>, 'sent' | 'besideId'>;

export const nothingSent = (total: number) => ({
  total,
  done: 0,
  counts: { added: 0, already: 0, discarded: 0, noRoom: 0 },
  /** Messages in chats, and files that the chats name but that did not come with them. */
  messages: 0,
  missing: 0,
  refused: [] as { path: string; cause: string }[],
});
export type Progress = ReturnType<typeof nothingSent>;

/** No photo is as large, and a browser would be slow to find that out. */
const MOST_SHRUNK_BYTES = 40 * 2 ** 20;

const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** The bytes to send, or why there are none. */
async function contentOf(file: PickedFile): Promise<Blob | string> {
  const tooLarge = i18next.t('console-drafts:add.tooLarge', { replace: BIODATA_LIMITS });
  if (file.size > MOST_SHRUNK_BYTES) return tooLarge;
  try {
    // Read here, or a file that has been moved would look like a network that is down.
    const blob = new Blob([await (await file.read()).arrayBuffer()]);
    if (blob.size <= MAX_BIODATA_BYTES) return blob;
    const picture = await openPicture(blob);
    return picture ? await shrink(picture, WHOLE_PICTURE, 'document') : tooLarge;
  } catch {
    return i18next.t('import-problems:damagedFile');
  }
}

interface Sending {
  /** Whether to queue what has been discarded. */
  again: boolean;
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/**
 * Sends the files one at a time, each chat before its attachments. It stops when the queue is full,
 * and throws only what would befall the next file too.
 */
export async function sendBiodatas(picked: PickedFile[], { again, signal, onProgress }: Sending) {
  const files = picked.filter(({ path }) => !isNeverBiodata(path));
  const byPath = new Map(files.map((file) => [file.path.normalize(), file]));
  const answers = new Map<PickedFile | undefined, Answer | undefined>();
  const progress = nothingSent(files.length);

  async function upload(file: PickedFile, placing: Placing): Promise<Answer | string> {
    const content = await contentOf(file);
    if (typeof content === 'string') return content;
    const fields = {
      ...placing,
      fileName: nameOf(file.path),
      again: again ? 'true' : null,
    } as const;
    return sendFile('/admin/drafts/add', content, fields).catch((error: unknown) => {
      if (error instanceof CallError && [400, 413].includes(error.status)) return error.message;
      throw error;
    });
  }

  async function send(file: PickedFile, placing: Placing = {}): Promise<void> {
    if (answers.has(file) || progress.counts.noRoom > 0) return;
    signal.throwIfAborted();
    const result = await upload(file, placing);
    const answer = typeof result === 'string' ? undefined : result;
    answers.set(file, answer);
    if (typeof result === 'string') progress.refused.push({ path: file.path, cause: result });
    for (const outcome of SENT_OUTCOMES) progress.counts[outcome] += answer?.counts[outcome] ?? 0;
    progress.messages += answer?.chat?.messages ?? 0;
    progress.done += 1;
    onProgress({ ...progress });

    const folder = file.path.slice(0, -nameOf(file.path).length);
    const named = (name: string | null) => byPath.get(`${folder}${name}`.normalize());
    for (const { fileName, sent, besideId, besideFile } of answer?.chat?.attachments ?? []) {
      const attached = named(fileName);
      const beside = besideId ?? answers.get(named(besideFile))?.draftId;
      if (attached) await send(attached, { sent, besideId: beside });
      else progress.missing += 1;
    }
  }

  for (const file of files) if (isTextFile(file.path)) await send(file);
  for (const file of files) await send(file);
  onProgress({ ...progress });
}
