import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { send } from '@koa/send';
import type Koa from 'koa';
import type { LongWords } from '#shared/contracts/records/own-words.ts';
import type { Site } from '#shared/contracts/site.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { isLanguage, type Language } from '#shared/domain/languages.ts';
import {
  ANY_PAGE,
  BUILT_PAGES,
  hasLongWords,
  isPublicPage,
  namesFee,
  pageFile,
} from '#shared/pages/built-pages.ts';
import { FIRST_VIEW_PAGE, type CallAsMember } from '#shared/pages/first-view.ts';
import { pageFacts } from '#shared/pages/page-facts.ts';
import { languageOf } from '../http/language.ts';
import { errorCode } from '../operator-error.ts';
import { fillPage } from './fill-page.ts';
import { loadRenderer, renderFirstView } from './first-view.ts';
import { SITE_FILES } from './site-files.ts';

interface PageOptions {
  portalDir: string;
  consoleDir: string;
  publicUrl: () => string;
  site: () => Promise<Site>;
  longWords: (language: Language) => Promise<LongWords>;
  now?: () => number;
  /** Makes calls as the member whose cookie came with the request, if one did. */
  memberCalls?: (ctx: Koa.Context) => CallAsMember | undefined;
}

const CONSOLE_PREFIX = /^\/admin(?=\/|$)/i;
/** The demo answers these before they get here. On a real site they must not look like pages. */
const DEMO_ONLY = /^\/dev\//i;
/** A file at the top of a build or in its assets folder. Nothing else of a build is served as it is. */
const BUILT_FILE = /^(\/assets)?\/[\w-][\w.-]*$/;
const NOT_BUILT = 'These pages have not been built. Run "npm run build", then reload.';

function answerPlainly(ctx: Koa.Context, status: number, text: string) {
  ctx.status = status;
  ctx.type = 'text';
  ctx.set('Cache-Control', 'no-store');
  ctx.body = text;
}

const isMissing = (error: unknown) =>
  ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(errorCode(error) ?? '');

async function sendFile(ctx: Koa.Context, root: string, path: string) {
  if (!BUILT_FILE.test(path)) return answerPlainly(ctx, 404, 'Not found');
  // An asset's name holds a hash of its content.
  const hashed = path.startsWith('/assets/');
  ctx.vary('Accept-Encoding');
  ctx.set(
    'Cache-Control',
    hashed ? `public, max-age=${(365 * DAY) / 1000}, immutable` : 'no-cache',
  );
  try {
    await send(ctx, path, { root });
  } catch (error) {
    if (!isMissing(error)) throw error;
    answerPlainly(ctx, 404, 'Not found');
  }
}

async function sendPage(
  ctx: Koa.Context,
  file: string,
  fill: (template: string) => string | Promise<string>,
) {
  const template = await readFile(file, 'utf8').catch((error: unknown) => {
    if (!isMissing(error)) throw error;
  });
  if (template === undefined) return answerPlainly(ctx, 503, NOT_BUILT);
  const html = await fill(template);
  const compressed = ctx.acceptsEncodings('gzip', 'identity') === 'gzip';
  ctx.vary('Accept-Encoding');
  if (!ctx.response.get('Cache-Control')) ctx.set('Cache-Control', 'no-cache');
  if (compressed) ctx.set('Content-Encoding', 'gzip');
  ctx.type = 'html';
  ctx.body = compressed ? await promisify(gzip)(html) : html;
}

function pageLanguage(ctx: Koa.Context): Language {
  ctx.vary('Cookie, Accept-Language');
  const chosen = ctx.cookies.get('sobat_lang', { signed: false });
  return isLanguage(chosen) ? chosen : languageOf(ctx);
}

/** The portal at / and the console at /admin. Mount it last: it answers every GET. */
export function servePages({
  portalDir,
  consoleDir,
  publicUrl,
  site,
  longWords,
  now = Date.now,
  memberCalls,
}: PageOptions): Koa.Middleware {
  const origin = () => new URL(publicUrl()).origin;

  async function serveConsole(ctx: Koa.Context) {
    const path = ctx.path.replace(CONSOLE_PREFIX, '');
    ctx.set('X-Robots-Tag', 'noindex');
    if (extname(path)) await sendFile(ctx, consoleDir, path);
    else await sendPage(ctx, join(consoleDir, 'index.html'), (html) => html);
  }

  async function servePortal(ctx: Koa.Context) {
    const siteFile = SITE_FILES.get(ctx.path);
    if (siteFile) {
      ctx.set('Cache-Control', 'no-cache');
      return void Object.assign(ctx, siteFile(await site(), origin()));
    }
    if (extname(ctx.path)) return sendFile(ctx, portalDir, ctx.path);

    const path = ctx.path.toLowerCase().replace(/(?<=.)\/$/, '');
    const page = BUILT_PAGES.find((built) => built === path) ?? ANY_PAGE;
    if (!isPublicPage(page)) ctx.set('X-Robots-Tag', 'noindex');
    const language = pageLanguage(ctx);
    const call = page === FIRST_VIEW_PAGE && memberCalls?.(ctx);
    if (call) ctx.set('Cache-Control', 'no-store');
    const settings = { language, site: await site(), now: now() };
    const file = pageFile(language, page, namesFee(page) ? pageFacts(settings.site) : {});
    await sendPage(ctx, join(portalDir, file), async (template) => {
      const request = { ...settings, frame: fillPage(template, settings, origin()) };
      if (hasLongWords(page)) {
        const renderer = await loadRenderer(portalDir);
        return renderer.renderWithWords(request, page, await longWords(language));
      }
      if (!call) return request.frame;
      const firstView = await renderFirstView(portalDir, { ...request, query: ctx.search, call });
      return firstView ?? request.frame;
    });
  }

  return async (ctx, next) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') await next();
    else if (DEMO_ONLY.test(ctx.path)) answerPlainly(ctx, 404, 'Not found');
    else if (CONSOLE_PREFIX.test(ctx.path)) await serveConsole(ctx);
    else await servePortal(ctx);
  };
}
