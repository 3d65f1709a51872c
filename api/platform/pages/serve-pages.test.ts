import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import Koa from 'koa';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { BUILT_PAGES, pageFile } from '#shared/pages/built-pages.ts';
import { servePages } from './serve-pages.ts';

const SITE = {
  name: 'Reshimgath',
  legalName: 'Reshimgath Trust',
  supportPhone: '+91 90000 00000',
  supportEmail: null,
  address: null,
  jurisdiction: 'Pune',
  grievanceOfficer: null,
  fee: 1500.5,
  keepUnpaidDays: 7,
  keepDeletedDays: 365,
  minimumAge: { Male: 21, Female: 18, other: 21 },
  words: { en: {}, hi: {}, mr: { headline: { text: '<रेशीम> $&', language: 'hi' } } },
};
const BODY =
  '<h1 title="%%name%%">%%name%%</h1>|%%fee%%|%%dial%%|%%email%%|%%year%%|%%origin%%|%%headline|Love &amp; all%%|<script>%%json%%</script>';
const NEW_YEAR_IN_INDIA = Date.parse('2030-12-31T19:00:00Z');

let folder;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'sobat-pages-'));
  const files = {
    'portal/assets/app-1a2b.js': 'plain',
    'portal/assets/app-1a2b.js.br': brotliCompressSync('from brotli'),
    'portal/service-worker.js': 'worker',
    'portal/server/renderer.mjs':
      'export const renderWithWords = ({ frame }, page, words) => frame + page + words.about',
    'console/index.html': 'console',
    'console/assets/desk-3c4d.js': 'desk',
    'outside.txt': 'outside',
  };
  for (const language of LANGUAGES) {
    for (const page of BUILT_PAGES)
      files[`portal/${pageFile(language, page)}`] = `${language} ${page}|${BODY}`;
  }
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
});

afterAll(() => rm(folder, { recursive: true }));

async function serve({ site = SITE, root = folder } = {}) {
  const pages = servePages({
    portalDir: join(root, 'portal'),
    consoleDir: join(root, 'console'),
    publicUrl: () => 'https://reshimgath.example/',
    site: async () => site,
    longWords: async (language) => ({ about: ` in ${language}` }),
    now: () => NEW_YEAR_IN_INDIA,
  });
  const server = new Koa().use(pages).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return async (path, headers = {}, method = 'GET') => {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      headers,
      method,
    });
    const text = await response.text();
    return {
      status: response.status,
      text,
      page: text.split('|')[0],
      ...Object.fromEntries(response.headers),
    };
  };
}

describe('pages', () => {
  it("fills in the settings and India's year", async () => {
    const get = await serve();
    expect((await get('/')).text).toContain(
      '>Reshimgath</h1>|1,500.50|+919000000000||2031|https://reshimgath.example|',
    );
  });

  it("shows the owners' words for the reader's language, or else the built-in ones", async () => {
    const get = await serve();
    const marathi = { 'Accept-Language': 'mr' };
    expect((await get('/')).text).toContain('|Love &amp; all|');
    expect((await get('/', marathi)).text).toContain('|&#60;रेशीम&#62; $&#38;|');
    expect((await get('/about', marathi)).text).toMatch(/\/about in mr$/);
  });

  it('keeps a setting as text, whatever it holds', async () => {
    const name = `</script><b class="x">$& %%fee%% 'A & B'`;
    const { text } = await (await serve({ site: { ...SITE, name } }))('/');
    const escaped =
      '&#60;/script&#62;&#60;b class=&#34;x&#34;&#62;$&#38; %%fee%% &#39;A &#38; B&#39;';
    expect(text).toContain(`<h1 title="${escaped}">${escaped}</h1>`);
    expect(JSON.parse(/<script>(.*?)<\/script>/.exec(text)[1]).name).toBe(name);
  });

  it.each([
    [{}, 'en'],
    [{ 'Accept-Language': 'mr-IN,mr;q=0.9,en;q=0.8' }, 'mr'],
    [{ 'Accept-Language': 'ta-IN,hi;q=0.5' }, 'hi'],
    [{ 'Accept-Language': 'ta' }, 'en'],
    [{ 'Accept-Language': 'mr', Cookie: 'a=b; sobat_lang=hi' }, 'hi'],
    [{ 'Accept-Language': 'mr', Cookie: 'sobat_lang=../en' }, 'mr'],
  ])('answers %j in %s', async (headers, language) => {
    const answer = await (await serve())('/terms', headers);
    expect(answer.page).toBe(`${language} /terms`);
    expect(answer.vary).toBe('Cookie, Accept-Language, Accept-Encoding');
  });

  it.each([
    ['/', 'en /', undefined],
    ['/About/', 'en /about', undefined],
    ['/home?age=23-27', 'en /home', 'noindex'],
    ['/details?id=a.b', 'en /app', 'noindex'],
    ['/administrator', 'en /app', 'noindex'],
    ['/%E0%A4', 'en /app', 'noindex'],
    ['/admin', 'console', 'noindex'],
    ['/admin/userList', 'console', 'noindex'],
  ])('serves %s from "%s"', async (path, page, robots) => {
    const answer = await (await serve())(path);
    expect(answer).toMatchObject({
      status: 200,
      page,
      'cache-control': 'no-cache',
      'content-encoding': 'gzip',
    });
    expect(answer['x-robots-tag']).toBe(robots);
  });

  it.each(['/', '/admin'])('says so when %s is not built', async (path) => {
    const answer = await (await serve({ root: join(folder, 'nothing') }))(path);
    expect(answer).toMatchObject({ status: 503, text: expect.stringContaining('npm run build') });
  });

  it('leaves other methods alone', async () => {
    expect((await (await serve())('/home', {}, 'POST')).status).toBe(404);
  });
});

describe('files', () => {
  it('serves hashed assets precompressed and for good, and other files afresh', async () => {
    const get = await serve();
    const forGood = 'public, max-age=31536000, immutable';
    expect(await get('/assets/app-1a2b.js', { 'Accept-Encoding': 'br' })).toMatchObject({
      text: 'from brotli',
      'cache-control': forGood,
      'content-type': expect.stringContaining('javascript'),
      vary: 'Accept-Encoding',
    });
    expect((await get('/assets/app-1a2b.js', { 'Accept-Encoding': 'identity' })).text).toBe(
      'plain',
    );
    expect(await get('/admin/assets/desk-3c4d.js')).toMatchObject({
      text: 'desk',
      'cache-control': forGood,
    });
    expect(await get('/service-worker.js')).toMatchObject({
      text: 'worker',
      'cache-control': 'no-cache',
    });
  });

  it.each([
    '/assets/gone-0000.js',
    '/admin/assets/gone-0000.js',
    '/pages/en/index.html',
    '/..%2foutside.txt',
    '/assets/%00.js',
    '/assets/%E0.js',
    `/${'a'.repeat(400)}.js`,
  ])('answers an uncached 404 for %s', async (path) => {
    expect(await (await serve())(path)).toMatchObject({ status: 404, 'cache-control': 'no-store' });
  });

  it('names the operator in the manifest, and only public pages in the site map', async () => {
    const get = await serve();
    const manifest = await get('/manifest.webmanifest');
    expect(manifest['content-type']).toContain('application/manifest+json');
    expect(JSON.parse(manifest.text)).toMatchObject({ name: 'Reshimgath', display: 'standalone' });
    expect((await get('/robots.txt')).text).toContain(
      'Sitemap: https://reshimgath.example/sitemap.txt',
    );
    const { text } = await get('/sitemap.txt');
    expect(text).toContain('https://reshimgath.example/terms\n');
    expect(text).not.toContain('/home');
  });
});
