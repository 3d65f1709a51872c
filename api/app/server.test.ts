import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { contracts } from '#shared/contracts/table.ts';
import { createCaller } from '#api/testing/caller.ts';
import { member, newAccount, PASSWORD, staffMember } from '#api/testing/people.ts';
import { startProxy } from '#api/testing/proxy.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { startServer } from './server.ts';

test('answers carry the security headers and a request id that the log has too', async ({
  site,
}) => {
  const { headers, data } = await site.visitor.call('/health');
  expect(data).toEqual({ status: 'ready' });
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'content-security-policy': expect.stringContaining("script-src 'self';"),
    'referrer-policy': 'strict-origin-when-cross-origin',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
  expect(headers.has('access-control-allow-origin')).toBe(false);
  expect(JSON.parse(site.logs.at(-1))).toMatchObject({
    requestId: headers.get('X-Request-Id'),
    method: 'GET',
    path: '/api/health',
    status: 200,
  });
});

test('a browser is signed in by a cookie that scripts and other sites cannot use', async ({
  site,
}) => {
  const { headers } = await site.visitor.call('/user/create', newAccount());
  const [cookie] = headers.getSetCookie();
  expect(cookie).toMatch(/^sobat_member=[\w-]{43}; path=\/api; .*samesite=strict; httponly$/);
  const browser = (more) => site.as(undefined, { Cookie: cookie.split(';')[0], ...more });

  for (const foreign of [
    { 'Sec-Fetch-Site': 'cross-site' },
    { 'Sec-Fetch-Site': 'same-site' },
    { Origin: 'https://elsewhere.example' },
    { Origin: 'null' },
  ]) {
    expect((await browser(foreign).call('/user/deleteUserProfile')).code).toBe(
      'CROSS_SITE_REQUEST',
    );
  }
  expect((await browser({ Origin: site.url }).call('/user/settings')).status).toBe(200);

  const out = await browser({ 'Sec-Fetch-Site': 'same-origin' }).call('/user/logout');
  expect(out.headers.getSetCookie()[0]).toMatch(/^sobat_member=;.*1970/);
  expect((await browser().call('/user/info')).status).toBe(401);
});

test('another site cannot sign a browser in, even by naming a token', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const foreign = site.as(undefined, { 'Sec-Fetch-Site': 'cross-site' });
  const response = await foreign.request(`/api/user/login?token=${asha.token}`, { method: 'POST' });
  expect(response.status).toBe(403);
});

test('behind TLS the cookie is Secure, and only the trusted proxy names the client', async () => {
  const site = await startTestSite({ PUBLIC_URL: 'https://sobat.example', TRUSTED_PROXIES: '1' });
  onTestFinished(() => site.close());
  const proxied = site.as(undefined, { 'X-Forwarded-For': '192.0.2.66, 198.51.100.7' });
  const { headers } = await proxied.call('/user/create', newAccount());
  expect(headers.getSetCookie()[0]).toContain('; secure');
  expect(headers.get('Strict-Transport-Security')).toContain('max-age');
  expect(await site.app.db('members').pluck('joinedFrom')).toEqual(['198.51.100.7']);
});

test("behind TLS, by default, a stranger's wrong passwords do not lock the owner out", async () => {
  const site = await startTestSite({ PUBLIC_URL: 'https://sobat.example' });
  onTestFinished(() => site.close());
  const { mobileNumber } = await staffMember(site, 'owner');
  const signIn = async (from, password) => {
    const visitor = site.as(undefined, { 'X-Forwarded-For': from });
    return (await visitor.call('/admin/login', { mobileNumber, password })).status;
  };
  for (let guess = 0; guess < 10; guess++) await signIn('192.0.2.66', 'a wrong guess');
  expect(await signIn('192.0.2.66', PASSWORD)).toBe(429);
  expect(await signIn('198.51.100.7', PASSWORD)).toBe(200);
});

test('through real proxies, no header of a client changes its address', async ({ site }) => {
  const spoofed = {
    'X-Forwarded-For': '192.0.2.66',
    'X-Real-IP': '192.0.2.66',
    Forwarded: 'for=192.0.2.66',
  };
  /** `names` is what each proxy, from the outermost, says of whoever called it. */
  async function addressSeen(trustedProxies, names) {
    const server = await startServer({
      ...site.app,
      config: { ...site.app.config, trustedProxies },
    });
    const chain = [server];
    for (const name of names.toReversed()) {
      const { url } = chain[0];
      chain.unshift(
        await startProxy(
          () => [url],
          () => name,
        ),
      );
    }
    const { id } = await createCaller(chain[0].url, undefined, spoofed).must(
      '/user/create',
      newAccount(),
    );
    for (const each of chain) await each.close();
    return (await site.app.db('members').where({ publicId: id }).first()).joinedFrom;
  }

  expect(await addressSeen(0, [])).toBe('127.0.0.1');
  expect(await addressSeen(1, ['198.51.100.7'])).toBe('198.51.100.7');
  expect(await addressSeen(2, ['198.51.100.7', '203.0.113.1'])).toBe('198.51.100.7');
  expect(await addressSeen(1, ['198.51.100.7:50123'])).toBe('198.51.100.7');
  expect(await addressSeen(1, ['[2001:db8::7]:50123'])).toBe('2001:db8::7');
  expect(await addressSeen(1, ['unknown'])).toBe('127.0.0.1');
});

test('a stop waits for a handler whose client has gone', async ({ site }) => {
  const events = [];
  let finish;
  let left = Promise.resolve([]);
  async function slow(ctx) {
    left = once(ctx.res, 'close');
    await new Promise((resolve) => (finish = resolve));
    await site.app.db.raw('select 1');
    events.push('handled');
  }
  const server = await startServer({ ...site.app }, [slow]);
  const client = new AbortController();
  const asked = fetch(server.url, { signal: client.signal }).catch(() => {});
  await vi.waitUntil(() => finish, { timeout: 60_000 });
  client.abort();
  await asked;
  await left;

  const stopped = server.close().then(() => events.push('stopped'));
  // Time enough for a server that does not wait to stop first. One that waits passes however long.
  setTimeout(() => finish(), 100);
  await stopped;
  expect(events).toEqual(['handled', 'stopped']);
});

test('messages follow Accept-Language, and codes do not', async ({ site }) => {
  const answers = [];
  for (const language of ['mr-IN,mr;q=0.9,en;q=0.8', 'hi', 'ta', '']) {
    const caller = site.as(undefined, { 'Accept-Language': language });
    answers.push(await caller.call('/user/login', { mobileNumber: '12' }));
  }
  expect(new Set(answers.map(({ code }) => code))).toEqual(new Set(['VALIDATION_FAILED']));
  expect(answers.map(({ data }) => data.message)).toEqual([
    'भरलेल्या माहितीत काही दुरुस्ती हवी आहे.',
    'भरी हुई जानकारी में कुछ सुधार ज़रूरी है।',
    'Some of what was entered needs correcting.',
    'Some of what was entered needs correcting.',
  ]);
  expect(answers[0].fields.password).toMatch(/[ऀ-ॿ]/);
  expect(answers[3].fields.password).toBe('This field is required');
});

test('a fault is a plain 500, and its log line holds nothing that was sent', async ({ site }) => {
  await site.app.db.schema.renameTable('member_sessions', 'elsewhere');
  const account = newAccount();
  const { status, text } = await site.visitor.call('/user/create', account);
  expect([status, JSON.parse(text).code]).toEqual([500, 'INTERNAL']);
  expect(text).not.toContain('member_sessions');
  expect(await site.app.db('members')).toEqual([]);

  const log = site.logs.join('');
  expect(log).toContain('member_sessions');
  for (const secret of [account.email, account.mobileNumber, PASSWORD])
    expect(log).not.toContain(secret);
});

test('the OpenAPI document has every call', async ({ site }) => {
  const document = await (await site.visitor.request('/api/openapi.json')).json();
  expect(Object.keys(document.paths)).toHaveLength(Object.keys(contracts).length);
  expect(document.paths['/files/{id}'].get.parameters[0]).toMatchObject({ name: 'id', in: 'path' });
  const { security, requestBody } = document.paths['/user/contact'].post;
  expect(security).toEqual([{ member: ['active'] }]);
  expect(requestBody.content['application/json'].schema.required).toEqual(['userId']);
});

test('a PIN code and a state suggest places', async ({ site }) => {
  expect(await site.visitor.must('/places/pinCode', { pincode: '४११ ०३८' })).toEqual({
    places: [{ district: 'Pune', state: 'Maharashtra' }],
  });
  const { districts } = await site.visitor.must('/places/districts', { state: 'goa' });
  expect(districts).toContain('North Goa');
});
