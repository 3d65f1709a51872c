import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { contentPolicy } from '#shared/contracts/content-policy.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** Nothing is decoded, and no name that passes can climb out of a folder on any system. */
const PLAIN_NAME = /^[\w-][\w.-]*$/;

export const notFound = () => new Response(null, { status: 404 });

/** A file of the built renderer. A path with no extension is a route, and gets the page. */
export async function servePage(folder: string, pathname: string): Promise<Response> {
  const names = pathname.split('/').filter(Boolean).slice(1);
  if (!names.every((name) => PLAIN_NAME.test(name))) return notFound();

  const file = extname(pathname) ? join(folder, ...names) : join(folder, 'index.html');
  const type = CONTENT_TYPES[extname(file)];
  const bytes = type && (await readFile(file).catch(() => undefined));
  if (!bytes) return notFound();
  return new Response(bytes, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': contentPolicy(),
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
