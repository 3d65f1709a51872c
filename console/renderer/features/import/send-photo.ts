import i18next from 'i18next';
import { CallError } from '#shared/contracts/client.ts';
import { describedFile } from '#shared/domain/photo-folder.ts';
import type { PickedFile } from '#shared/domain/picked-files.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { openPicture, shrink, WHOLE_PICTURE } from '#shared/ui/pictures.ts';
import { sendFile } from '#console/renderer/common/send-file.ts';

/** A smaller file is sent sooner than it is shrunk. */
const WORTH_SHRINKING = 600_000;

async function contentOf(file: PickedFile): Promise<Blob> {
  // Read here, or a file that has been moved would look like a network that is down.
  const blob = new Blob([await (await file.read()).arrayBuffer()]);
  const picture = blob.size > WORTH_SHRINKING ? await openPicture(blob) : undefined;
  return picture ? shrink(picture, WHOLE_PICTURE, 'profilePhoto') : blob;
}

/** Throws only what would befall the next photo too. */
export async function sendPhoto(file: PickedFile, userId: string) {
  const content = await contentOf(file).catch(() => undefined);
  const unreadable = (cause: string) => ({ outcome: 'unreadable', cause }) as const;
  if (!content) return unreadable(i18next.t('import-problems:damagedFile'));
  try {
    return await sendFile('/admin/import/photos/add', content, { ...describedFile(file), userId });
  } catch (error) {
    if (failedWith(error, 'NOT_FOUND')) return { outcome: 'noMatch' } as const;
    if (error instanceof CallError && error.code.startsWith('FILE_'))
      return unreadable(error.message);
    throw error;
  }
}
