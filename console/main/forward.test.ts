import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { REQUEST_ID_HEADER } from '#console/bridge.ts';
import { scriptedServer, sendJson, temporaryFolder } from './testing/helpers.ts';
import { startShell } from './testing/test-shell.ts';

async function signedIn(routes = {}, host = {}) {
  const server = await scriptedServer(routes);
  const app = await startShell(await temporaryFolder(), host);
  await app.ask('chooseServer', server.url);
  await app.post('/api/admin/login');
  return { app, server };
}

/** Keeps the next request for this path waiting, and gives its response to the test. */
const hold = (server, path) => new Promise((resolve) => (server.routes[path] = resolve));

async function bearerSent(app, server) {
  await app.get('/api/admin/session');
  return server.requests.findLast(({ url }) => url === '/api/admin/session').headers.authorization;
}

test("the server gets the app's token and the language, and nothing else of the page's", async () => {
  const { app, server } = await signedIn();
  await app.get('/api/files/a?size=small', {
    headers: {
      'Accept-Language': 'mr',
      Authorization: 'Bearer forged',
      Cookie: 'a=b',
      Origin: 'app://console',
    },
  });
  const { url, headers } = server.requests.at(-1);
  expect(url).toBe('/api/files/a?size=small');
  expect(headers).toMatchObject({ authorization: 'Bearer t1', 'accept-language': 'mr' });
  expect([headers.cookie, headers.origin]).toEqual([undefined, undefined]);
});

test('the page gets a decoded body, no cookie, and nothing that can run as a page', async () => {
  const headers = { 'Content-Encoding': 'gzip', 'Set-Cookie': 'a=b', 'X-Export-Id': 'e1' };
  const { app } = await signedIn({
    '/api/file': (response) => response.writeHead(200, headers).end(gzipSync('नाव')),
  });
  const response = await app.get('/api/file');
  expect(await response.text()).toBe('नाव');
  expect(Object.fromEntries(response.headers)).toEqual({
    'x-export-id': 'e1',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; sandbox",
  });
});

test('a token is taken out of any answer, and kept only from a sign-in', async () => {
  const { app, server } = await signedIn({
    '/api//admin/%6Cogin': (response) => sendJson(response, { data: { token: 'x', name: 'A' } }),
  });
  expect(await (await app.post('/api//admin/%6Cogin')).json()).toEqual({ data: { name: 'A' } });
  expect(await bearerSent(app, server)).toBe('Bearer t1');
});

test('a redirect is not followed', async () => {
  const elsewhere = await scriptedServer();
  const { app } = await signedIn({
    '/api/file': (response) => response.writeHead(307, { Location: elsewhere.url }).end(),
  });
  expect((await app.get('/api/file')).type).toBe('error');
  expect(elsewhere.requests).toEqual([]);
});

test('a download streams, and one that breaks off ends in an error', async () => {
  const { app, server } = await signedIn();
  const held = hold(server, '/api/export');
  const answer = app.post('/api/export');
  const download = await held;
  download.writeHead(200, { 'Content-Type': 'text/csv' }).write('first row');

  const reader = (await answer).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toBe('first row');
  download.destroy();
  await expect(reader.read()).rejects.toThrow('terminated');
});

test.each([
  ['drops the connection', (response) => response.destroy()],
  ['is down behind its proxy', (response) => response.writeHead(502).end('Bad gateway')],
])('the page is told to look again when the server %s', async (_name, route) => {
  const { app } = await signedIn({ '/api/admin/users': route });
  expect((await app.post('/api/admin/users')).ok).toBe(false);
  expect(app.shown.commands).toEqual([{ type: 'recheck' }]);
});

test('signing out forgets the token even if the server never hears of it', async () => {
  const { app, server } = await signedIn({ '/api/admin/logout': (response) => response.destroy() });
  await app.post('/api/admin/logout');
  expect(await bearerSent(app, server)).toBeUndefined();
});

test('a late refusal of the old token does not end a new sign-in', async () => {
  const { app, server } = await signedIn();
  const held = hold(server, '/api/slow');
  const slow = app.get('/api/slow');
  const response = await held;
  await app.post('/api/admin/login');
  sendJson(response, { success: false, code: 'SIGN_IN_REQUIRED' }, 401);
  expect((await slow).status).toBe(401);
  expect(await bearerSent(app, server)).toBe('Bearer t2');
});

test("a new server never gets the old one's token, even from a sign-in under way", async () => {
  const { app, server } = await signedIn();
  const other = await scriptedServer();
  const held = hold(server, '/api/admin/login');
  const signIn = app.post('/api/admin/login');
  const response = await held;
  await app.ask('chooseServer', other.url);
  sendJson(response, { data: { token: 'late' } });
  await signIn;
  await app.get('/api/admin/session');
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
  ]);
});

describe('the connection is closed', () => {
  /** Starts a request that the server leaves open, with or without the start of a file. */
  async function hanging({ app, server }, { id, begun = false }) {
    const held = hold(server, '/api/export');
    const answer = app.get('/api/export', { headers: id && { [REQUEST_ID_HEADER]: id } });
    const response = await held;
    if (begun) response.writeHead(200, { 'Content-Type': 'text/csv' }).write('first row');
    return { answer: begun ? await answer : answer, closed: once(response, 'close'), response };
  }

  test.each([false, true])('when the page gives up (the answer has begun: %s)', async (begun) => {
    const site = await signedIn();
    const other = await hanging(site, { id: 'other' });
    const { closed } = await hanging(site, { id: 'mine', begun });
    await site.app.ask('abandonRequest', 'mine');
    await closed;
    sendJson(other.response, { data: 'kept' });
    expect(await (await other.answer).json()).toEqual({ data: 'kept' });
    expect(site.app.shown.commands).toEqual([]);
  });

  test('or never opened, when that word overtakes the request', async () => {
    const { app, server } = await signedIn();
    await app.ask('abandonRequest', 'early');
    const answer = await app.get('/api/export', { headers: { [REQUEST_ID_HEADER]: 'early' } });
    expect(answer.type).toBe('error');
    expect(server.requests.map(({ url }) => url)).not.toContain('/api/export');
  });

  test('when a body is cancelled, even by a fetch that closes nothing for that', async () => {
    const site = await signedIn(
      {},
      {
        async fetch(url, init) {
          const response = await fetch(url, init);
          const body = response.body.pipeThrough(new TransformStream(), { preventCancel: true });
          return new Response(body, response);
        },
      },
    );
    const { answer, closed, response } = await hanging(site, { begun: true });
    await answer.body.cancel();
    await closed;
    expect(response.writableEnded).toBe(false);
  });

  test('when the page is loaded afresh, unless the request is to outlive it', async () => {
    const site = await signedIn();
    const decision = await hanging(site, {});
    const { answer, closed } = await hanging(site, { id: 'list' });
    await site.app.get('/admin/home');
    await closed;
    expect((await answer).type).toBe('error');
    sendJson(decision.response, { data: 'decided' });
    expect(await (await decision.answer).json()).toEqual({ data: 'decided' });
  });

  test('when no page watches and no answer begins, but a slow picture is left to arrive', async () => {
    const site = await signedIn();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const picture = await hanging(site, { begun: true });
    const { closed } = await hanging(site, {});
    vi.advanceTimersByTime(30_000);
    await closed;
    picture.response.end();
    expect(await picture.answer.text()).toBe('first row');
  });
});
