import type { Bridge } from '#console/bridge.ts';

/** Undefined in a browser. */
export const desktop: Bridge | undefined = window.sobatDesktop;

/** Long enough for a browser to have started reading the file. */
const DOWNLOAD_LIFETIME_MS = 60_000;

function download(name: string, blob: Blob) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/** The native save dialog in the app, a download in a browser. False if the person cancels. */
export async function saveFile(name: string, blob: Blob): Promise<boolean> {
  if (desktop) return desktop.saveFile({ name, bytes: await blob.arrayBuffer() });
  download(name, blob);
  return true;
}
