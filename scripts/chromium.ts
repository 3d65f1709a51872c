import { existsSync } from 'node:fs';
import path from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** CHROMIUM_PATH, or a Chromium on PATH. With neither, Playwright uses the one it has downloaded. */
export function findChromium(kind: 'light' | 'whole' = 'whole'): string | undefined {
  // The headless shell draws the same pages with a third less work.
  const names = kind === 'light' ? ['chromium-headless-shell', ...NAMES] : NAMES;
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((file) => existsSync(file));
}
