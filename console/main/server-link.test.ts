import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptedServer, sendJson, temporaryFolder } from './testing/helpers.ts';
import { startShell } from './testing/test-shell.ts';

const needs = (oldestConsole) => (response) => sendJson(response, { data: { oldestConsole } });

test.each([
  ['a web page', 'notSobat', (response) => response.end('<h1>Welcome</h1>')],
  ['other JSON', 'notSobat', (response) => sendJson(response, { data: { name: 'x' } })],
  ['null', 'notSobat', (response) => sendJson(response, null)],
  ['a redirect', 'notSobat', (response) => response.writeHead(301, { Location: '/x' }).end()],
  ["a proxy's error", 'noAnswer', (response) => response.writeHead(502).end('Bad gateway')],
  ['a dropped connection', 'noAnswer', (response) => response.destroy()],
])('an address that answers with %s is not kept', async (_name, problem, site) => {
  const server = await scriptedServer({ '/api/site': site });
  const app = await startShell(await temporaryFolder());
  expect(await app.ask('chooseServer', server.url)).toBe(problem);
  expect(await app.ask('checkConnection')).toEqual({ state: 'unset' });
});

test.each([
  ['net::ERR_CERT_DATE_INVALID', 'certificate'],
  ["Attempted to redirect, but redirect policy was 'error'", 'notSobat'],
  ['net::ERR_NAME_NOT_RESOLVED', 'noAnswer'],
])("Electron's failure “%s” means %s", async (message, problem) => {
  const fetch = () => Promise.reject(new Error(message));
  const app = await startShell(await temporaryFolder(), { fetch });
  expect(await app.ask('chooseServer', 'vivah.example.org')).toBe(problem);
});

test.each([
  ['1.4.0', '1.4.0', 'ready'],
  ['1.10.0', '1.9.3', 'ready'],
  ['1.4.0-beta.2', '1.4.0', 'ready'],
  ['1.9.3', '1.10.0', 'tooOld'],
  ['1.4.0', '1.4.1', 'tooOld'],
])('version %s, where the server needs %s, is %s', async (version, needed, state) => {
  const server = await scriptedServer({ '/api/site': needs(needed) });
  const app = await startShell(await temporaryFolder(), { version });
  expect(await app.ask('chooseServer', server.url)).toBeNull();
  expect(await app.ask('checkConnection')).toMatchObject({ state });
});

test.each(['{"server":', '{"server":"http://vivah.example.org"}', '[]'])(
  'the settings %s lead to the first-run screen',
  async (stored) => {
    const folder = await temporaryFolder();
    await mkdir(join(folder, 'settings'));
    await writeFile(join(folder, 'settings', 'server.json'), stored);
    expect(await (await startShell(folder)).ask('checkConnection')).toEqual({ state: 'unset' });
  },
);

test('a lock that the server missed is delivered before any other call', async () => {
  const server = await scriptedServer({ '/api/admin/lock': (response) => response.destroy() });
  const app = await startShell(await temporaryFolder());
  await app.ask('chooseServer', server.url);
  await app.post('/api/admin/login');

  await app.lock();
  expect(app.shown.commands).toEqual([{ type: 'lock' }]);
  expect((await app.post('/api/admin/users')).type).toBe('error');
  expect(server.requests.map(({ url }) => url)).not.toContain('/api/admin/users');

  delete server.routes['/api/admin/lock'];
  server.requests.length = 0;
  await Promise.all([app.post('/api/admin/users'), app.post('/api/admin/users')]);
  expect(server.requests.map(({ url }) => url)).toEqual([
    '/api/admin/lock',
    '/api/admin/users',
    '/api/admin/users',
  ]);
});
