import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RENDERER_FILE, type PageRequest, type Renderer } from '#shared/pages/first-view.ts';
import { ApiError } from '../http/api-error.ts';

/** `undefined` leaves the page to its scripts, which make the same calls and explain a refusal. */
export async function renderFirstView(portalDir: string, request: PageRequest) {
  const renderer = (await import(pathToFileURL(join(portalDir, RENDERER_FILE)).href)) as Renderer;
  return renderer.renderFirstView(request).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    return undefined;
  });
}
