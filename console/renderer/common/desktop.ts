import type { Bridge } from '#console/bridge.ts';
import { download } from '#shared/ui/download.ts';

/** Undefined in a browser. */
export const desktop: Bridge | undefined = window.sobatDesktop;

/** The native save dialog in the app, a download in a browser. False if the person cancels. */
export async function saveFile(name: string, blob: Blob): Promise<boolean> {
  if (desktop) return desktop.saveFile({ name, bytes: await blob.arrayBuffer() });
  download(name, blob);
  return true;
}
