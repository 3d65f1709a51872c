import type { TFunction } from 'i18next';
import type { Requests } from '#console/bridge.ts';
import type { Host } from './host.ts';
import { BrokenSource, saveAs } from './save-file.ts';
import type { ServerLink } from './server-link.ts';
import type { Settings } from './settings.ts';

const SILENCE_MS = 60_000;

type Backup = Parameters<Requests['saveBackup']>[0];

interface Server {
  settings: Settings;
  serverLink: ServerLink;
}

async function* fetchBackup({ settings, serverLink }: Server, { ticket, bytes }: Backup) {
  const ending = new AbortController();
  const silence = setTimeout(() => ending.abort(), SILENCE_MS);
  try {
    const link = settings.link();
    const path = `/api/admin/backups/download?${new URLSearchParams({ ticket })}`;
    const response = link && (await serverLink.call(link, path, { signal: ending.signal }));
    if (!response?.ok || !response.body) throw new Error('The server refused.');
    let received = 0;
    for await (const chunk of response.body) {
      silence.refresh();
      received += chunk.length;
      yield chunk;
    }
    // A proxy can pass a cut-off answer on as if it had ended.
    if (received !== bytes) throw new Error('It was cut short.');
  } catch (cause) {
    throw new BrokenSource('The backup did not arrive whole.', { cause });
  } finally {
    clearTimeout(silence);
    ending.abort();
  }
}

/** From the server straight to the disk, since a backup may be larger than the memory. */
export const saveBackup = (
  host: Host,
  t: TFunction<'console-native'>,
  server: Server,
  backup: Backup,
) => saveAs(host, t, backup.name, () => fetchBackup(server, backup));
