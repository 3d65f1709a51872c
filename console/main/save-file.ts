import { basename, extname, join } from 'node:path';
import type { TFunction } from 'i18next';
import type { Host } from './host.ts';
import { writeWholeFile, type Content } from './whole-file.ts';

/** The content could not be fetched, so another folder would not help. */
export class BrokenSource extends Error {}

function suggestedPath(host: Host, name: string): string {
  try {
    return join(host.findDownloads(), name);
  } catch {
    // Given a bare name, the dialog chooses the folder.
    return name;
  }
}

/** Asks again after a failure, such as yesterday's export being open in Excel. */
export async function saveAs(
  host: Host,
  t: TFunction<'console-native'>,
  name: string,
  content: () => Content,
): Promise<boolean> {
  let suggested = suggestedPath(host, name);
  for (;;) {
    const path = await host.askWhereToSave(suggested, extname(name).slice(1));
    if (!path) return false;
    try {
      await writeWholeFile(path, content());
      return true;
    } catch (error) {
      if (error instanceof BrokenSource) throw error;
      suggested = path;
      await host.showMessage({
        type: 'error',
        message: t('save.failed', { name: basename(path) }),
        detail: t('save.advice'),
        buttons: [t('ok')],
      });
    }
  }
}

export const saveFile = (
  host: Host,
  t: TFunction<'console-native'>,
  { name, bytes }: { name: string; bytes: ArrayBuffer },
) => saveAs(host, t, name, () => new Uint8Array(bytes));
