import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentPolicy } from '#shared/contracts/content-policy.ts';
import { servePage } from './pages.ts';
import { temporaryFolder } from './testing/helpers.ts';
import { startShell } from './testing/test-shell.ts';

async function withFiles() {
  const folder = await temporaryFolder();
  await mkdir(join(folder, 'renderer', 'assets'), { recursive: true });
  await writeFile(join(folder, 'renderer', 'index.html'), 'page');
  await writeFile(join(folder, 'renderer', 'assets', 'main-1.js'), 'script');
  await writeFile(join(folder, 'outside.js'), 'outside');
  return { folder, app: await startShell(folder) };
}

test('every route gets the page, under the content policy', async () => {
  const { app } = await withFiles();
  for (const path of ['/admin', '/admin/', '/admin/userInfo?id=a.b']) {
    const response = await app.get(path);
    expect(await response.text()).toBe('page');
    expect(response.headers.get('Content-Security-Policy')).toBe(contentPolicy());
  }
  const script = await app.get('/admin/assets/main-1.js');
  expect(script.headers.get('Content-Type')).toContain('text/javascript');
  expect(await script.text()).toBe('script');
});

test.each([
  'app://console/admin/assets/missing.js',
  'app://console/administrator',
  'app://console/',
  'app://other/admin',
  'app://other/api/site',
  'app://console/admin/../outside.js',
  'app://console/admin/..%2Foutside.js',
  'app://console/admin/..%5Coutside.js',
  'app://console/admin/assets/main-1.js%00.js',
])('%s is not found', async (url) => {
  const { app } = await withFiles();
  expect((await app.serve(new Request(url))).status).toBe(404);
});

test('no path reaches a file outside the renderer, even one that no browser tidied', async () => {
  const { folder } = await withFiles();
  const step = fc.constantFrom('..', '.', '', 'assets', '%2e%2e', '..\\', '..%2f', folder);
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 4 }), async (steps) => {
      const path = ['/admin', ...steps, 'outside.js'].join('/');
      expect((await servePage(join(folder, 'renderer'), path)).status).toBe(404);
    }),
    { seed: 1, numRuns: 300, examples: [[['..']]] },
  );
});
