import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RENDERER_FILE, type MemberRequest, type Renderer } from '#shared/pages/first-view.ts';
import { ApiError } from '../http/api-error.ts';

export const loadRenderer = (portalDir: string) =>
  import(pathToFileURL(join(portalDir, RENDERER_FILE)).href) as Promise<Renderer>;

/** `undefined` leaves the page to its scripts, which make the same calls and explain a refusal. */
export async function renderFirstView(portalDir: string, request: MemberRequest) {
  const renderer = await loadRenderer(portalDir);
  return renderer.renderFirstView(request).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    return undefined;
  });
}
