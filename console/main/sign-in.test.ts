import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { member, PASSWORD, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { VERSION } from '#api/platform/version.ts';
import { scriptedServer, temporaryFolder } from './testing/helpers.ts';
import { startShell, testKeychain } from './testing/test-shell.ts';

async function signedIn(site, { path = '/api/admin/login', keychain = testKeychain() } = {}) {
  const { mobileNumber } = await staffMember(site, 'owner');
  const folder = await temporaryFolder();
  const sent = { token: undefined };
  const spy = (url, init) => {
    sent.token = new Headers(init.headers).get('Authorization')?.replace('Bearer ', '');
    return fetch(url, init);
  };
  const start = (changes) =>
    startShell(folder, { version: VERSION, keychain, fetch: spy, ...changes });
  const app = await start();
  expect(await app.ask('chooseServer', `${site.url}/admin`)).toBeNull();
  const answer = await app.post(path, { mobileNumber, password: PASSWORD });
  expect(await staffOf(app)).toMatchObject({ role: 'owner' });
  const file = join(folder, 'settings', 'server.json');
  const stored = () => readFile(file, 'utf8').then(JSON.parse);
  return { app, answer, sent, token: sent.token, start, file, stored };
}

const staffOf = async (app) => (await (await app.get('/api/admin/session')).json()).data.staff;

test.for(['/api/admin/login', '/api/Admin/LOGIN/', '/api/admin/login?x=1'])(
  'a sign-in at %s works, and the page gets neither token nor cookie',
  async (path, { site }) => {
    const { app, answer, token } = await signedIn(site, { path });
    expect(await app.ask('checkConnection')).toEqual({ state: 'ready', server: site.url });
    const seen = JSON.stringify([...answer.headers]) + (await answer.text());
    expect(seen).toContain('"role":"owner"');
    expect(seen).not.toContain(token);
  },
);

test('the token is stored encrypted, and outlives a restart', async ({ site }) => {
  const { token, start, stored } = await signedIn(site);
  const { signIn } = await stored();
  expect(signIn + Buffer.from(signIn, 'base64').toString()).not.toContain(token);
  expect(await staffOf(await start())).toMatchObject({ role: 'owner' });
});

test('without a keychain, the token is not stored', async ({ site }) => {
  const { start, stored } = await signedIn(site, { keychain: null });
  expect(await stored()).toEqual({ server: site.url });
  expect(await staffOf(await start())).toBeNull();
});

test('a keychain that has lost its key costs only the sign-in', async ({ site }) => {
  const { start } = await signedIn(site);
  expect(await staffOf(await start({ keychain: testKeychain() }))).toBeNull();
});

test('editing the stored address does not send the token elsewhere', async ({ site }) => {
  const { start, file, stored } = await signedIn(site);
  const other = await scriptedServer();
  await writeFile(file, JSON.stringify({ ...(await stored()), server: other.url }));
  await (await start()).get('/api/admin/session');
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test('signing out ends the sign-in here and on the server', async ({ site }) => {
  const { app, token, stored } = await signedIn(site);
  expect((await app.post('/api/admin/logout')).status).toBe(200);
  expect(await stored()).toEqual({ server: site.url });
  expect((await site.as(token).call('/admin/users')).code).toBe('SIGN_IN_REQUIRED');
});

test('a token that the server has ended is forgotten', async ({ site }) => {
  const { app, token, sent, stored } = await signedIn(site);
  await site.as(token).must('/admin/logout');
  expect((await app.post('/api/admin/users')).status).toBe(401);
  await staffOf(app);
  expect(sent.token).toBeUndefined();
  expect(await stored()).toEqual({ server: site.url });
});

test('only a different server that answers ends the sign-in', async ({ site }) => {
  const { app, token, stored } = await signedIn(site);
  const other = await scriptedServer({ '/api/site': (response) => response.destroy() });
  expect(await app.ask('chooseServer', other.url)).toBe('noAnswer');
  expect(await app.ask('chooseServer', site.url)).toBeNull();
  expect(await staffOf(app)).not.toBeNull();

  const next = await scriptedServer();
  await app.ask('chooseServer', next.url);
  expect(await stored()).toEqual({ server: next.url });
  await expect
    .poll(async () => (await site.as(token).call('/admin/users')).code, { timeout: 60_000 })
    .toBe('SIGN_IN_REQUIRED');
});

test('locking needs no page, and a wrong password keeps the sign-in', async ({ site }) => {
  const { app } = await signedIn(site);
  await app.lock();
  expect((await (await app.post('/api/admin/users')).json()).code).toBe('CONSOLE_LOCKED');
  expect((await app.post('/api/admin/unlock', { password: 'not the one' })).ok).toBe(false);
  expect((await app.post('/api/admin/unlock', { password: PASSWORD })).ok).toBe(true);
  expect((await app.post('/api/admin/users')).ok).toBe(true);
});

test('documents and exports come through byte for byte', async ({ site }) => {
  const { document } = await member(site, 'pending');
  const { app, token } = await signedIn(site);
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
  const body = JSON.stringify({ status: 'PENDING', format: 'csv' });
  for (const [path, init] of [[document], ['/api/admin/users/export', { ...post, body }]]) {
    const [direct, through] = [await site.as(token).request(path, init), await app.get(path, init)];
    expect(through.status).toBe(200);
    expect(through.headers.get('Content-Type')).toBe(direct.headers.get('Content-Type'));
    expect(through.headers.get('Cache-Control')).toContain('no-store');
    expect(Buffer.from(await through.arrayBuffer())).toEqual(
      Buffer.from(await direct.arrayBuffer()),
    );
  }
});
