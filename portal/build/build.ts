// Builds the portal: tsx portal/build/build.ts [outDir]
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type InlineConfig, type Rolldown } from 'vite';
import { LANGUAGES } from '#shared/domain/languages.ts';
import {
  BUILT_PAGES,
  isPublicPage,
  namesFee,
  OFFLINE_PAGE,
  pageFile,
} from '#shared/pages/built-pages.ts';
import { RENDERER_FILE } from '#shared/pages/first-view.ts';
import { withOldBrowserNotice } from '#shared/pages/old-browser-notice.ts';
import { placeholder } from '#shared/pages/page-facts.ts';
import { writePictures } from './pictures.ts';
import { precompress } from './precompress.ts';
import { fontPreloads, scriptsOf } from './preloads.ts';
import { markScripts, rootElement } from './page-body.ts';

type Renderer = typeof import('./render-page.tsx');

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const outDir = resolve(process.argv[2] ?? here('../../dist/portal'));
const config: InlineConfig = { configFile: here('../vite.config.ts'), logLevel: 'warn' };

/** Asks who is signed in while the scripts are still on their way. */
const ASK_WHO = '<link rel="preload" as="fetch" href="/api/user/session" crossorigin>';

/** Blocks rendering until the last element, the settings, so that the page is laid out once. */
const AWAIT_BODY = '<link rel="expect" href="#site" blocking="render">';

const VERSIONS = [
  ...BUILT_PAGES.map((page) => [page, {}] as const),
  ...BUILT_PAGES.filter(namesFee).map((page) => [page, { context: 'plans' }] as const),
];

/** The same components, bundled to run in Node: here, and in the server for the first view. */
async function buildRenderer(): Promise<Renderer> {
  const file = join(outDir, RENDERER_FILE);
  await build({
    ...config,
    publicDir: false,
    ssr: { noExternal: true },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      ssr: here('render-page.tsx'),
      outDir: dirname(file),
      rolldownOptions: {
        output: { entryFileNames: basename(file), codeSplitting: false },
        checks: { ineffectiveDynamicImport: false },
      },
    },
  });
  return (await import(pathToFileURL(file).href)) as Renderer;
}

async function writePages({ renderPage }: Renderer, { output }: Rolldown.RolldownOutput) {
  const chunks = output.filter((file) => file.type === 'chunk');
  const sheet = output.find(({ fileName }) => fileName.endsWith('.css'));
  if (!sheet) throw new Error('The build made no style sheet.');
  const style = `<style>${await readFile(join(outDir, sheet.fileName), 'utf8')}</style>`;
  const fonts = fontPreloads(output.map(({ fileName }) => fileName));
  const settings = `<script type="application/json" id="site">${placeholder('json')}</script>`;
  const template = (await readFile(here('../index.html'), 'utf8')).replace(
    /\s*<script.*<\/script>/,
    '',
  );

  for (const language of LANGUAGES) {
    for (const [page, wording] of VERSIONS) {
      const { head, body } = await renderPage(page, language, wording);
      // A public page is complete without its scripts, so its fonts come first.
      const priority = isPublicPage(page) ? ' fetchpriority="low"' : '';
      const [entry, ...others] = scriptsOf(page, language, chunks);
      const scripts = [
        `<script type="module" src="/${entry}"${priority}></script>`,
        ...others.map((file) => `<link rel="modulepreload" href="/${file}"${priority}>`),
      ];
      const html = template
        .replace('lang="en"', `lang="${language}"`)
        .replace(
          '<!--head-->',
          () => head + (page === OFFLINE_PAGE ? '' : fonts + AWAIT_BODY) + style,
        )
        .replace('<div id="root"></div>', () => {
          const root = rootElement(body, isPublicPage(page) ? 'complete' : 'frame');
          return page === OFFLINE_PAGE
            ? root
            : root + settings + markScripts(ASK_WHO + scripts.join(''));
        });
      const file = join(outDir, pageFile(language, page, wording));
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, withOldBrowserNotice(html));
    }
  }
  await Promise.all(['index.html', sheet.fileName].map((file) => rm(join(outDir, file))));
}

const bundle = (await build({ ...config, build: { outDir } })) as Rolldown.RolldownOutput;
const renderer = await buildRenderer();
await writePages(renderer, bundle);
await Promise.all([
  writePictures(outDir, renderer.renderGarlands()),
  precompress(join(outDir, 'assets')),
]);
