import { basename, extname, join } from 'node:path';
import type { TFunction } from 'i18next';
import type { Host } from './host.ts';
import { writeWholeFile } from './whole-file.ts';

/** Asks again after a failure, such as yesterday's export being open in Excel. */
export async function saveFile(
  host: Host,
  t: TFunction<'console-native'>,
  { name, bytes }: { name: string; bytes: ArrayBuffer },
): Promise<boolean> {
  let suggested = join(host.folders.downloads, name);
  for (;;) {
    const path = await host.askWhereToSave(suggested, extname(name).slice(1));
    if (!path) return false;
    try {
      await writeWholeFile(path, new Uint8Array(bytes));
      return true;
    } catch {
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
