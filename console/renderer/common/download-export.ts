import { CallError, readAnswer } from '#shared/contracts/client.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';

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
  const response = await api.send('POST', path, input, { signal });
  const exportId = response.headers.get('X-Export-Id');
  if (!response.ok || !exportId) {
    readAnswer(response.status, await response.text());
    throw new CallError(response.status);
  }

  const askProgress = () => api.get('/admin/users/exportProgress', { exportId }, { signal });
  // A missed poll only leaves the bar where it was.
  const polling = setInterval(() => void askProgress().then(onProgress, () => {}), POLL_MS);
  try {
    const file = await response.blob();
    // A proxy can pass a cut-off answer on as if it had ended, so the server has the last word.
    if ((await askProgress()).bytes === file.size) return file;
  } catch (cause) {
    throw new BrokenDownload(undefined, { cause });
  } finally {
    clearInterval(polling);
  }
  throw new BrokenDownload();
}
