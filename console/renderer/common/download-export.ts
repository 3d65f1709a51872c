import type { Input, Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { DOWNLOAD_SILENCE_MS, readBlob } from '#shared/ui/download.ts';

export type ExportProgress = Output<'/admin/users/exportProgress'>;

type ExportPath = '/admin/users/export' | '/admin/payments/export';

const POLL_MS = 400;

/** The download began and did not reach its end. */
export class BrokenDownload extends Error {}

/** Resolves only with the whole file. */
export async function downloadExport<P extends ExportPath>(
  path: P,
  input: Input<P>,
  signal: AbortSignal,
  onProgress?: (progress: ExportProgress) => void,
): Promise<Blob> {
  let exportId: string | null = null;
  let polling: ReturnType<typeof setInterval> | undefined;
  let asking = false;
  const askProgress = (id: string) =>
    api.get('/admin/users/exportProgress', { exportId: id }, { signal });

  // One at a time, or polls that hang would take every connection. A missed one only leaves the
  // bar where it was.
  async function poll(id: string) {
    if (asking) return;
    asking = true;
    await askProgress(id).then(onProgress, () => {});
    asking = false;
  }

  function read(response: Response, restartTimer: () => void) {
    const id = (exportId = response.headers.get('X-Export-Id'));
    if (id) polling = setInterval(() => void poll(id), POLL_MS);
    return readBlob(response, restartTimer);
  }

  try {
    const options = { signal, timeoutMs: DOWNLOAD_SILENCE_MS, readOnly: true };
    const file = await api.send('POST', path, input, read, options);
    // A proxy can pass a cut-off answer on as complete, so compare its size with the server's.
    if (exportId && (await askProgress(exportId)).bytes === file.size) return file;
  } catch (cause) {
    throw exportId ? new BrokenDownload(undefined, { cause }) : cause;
  } finally {
    clearInterval(polling);
  }
  throw new BrokenDownload();
}
