import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { readBlob } from '../ui/download.ts';
import { createClient } from './client.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A server that answers only as the test says, and a clock that moves only when told to. */
async function silentServer() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  return {
    client: createClient(`http://127.0.0.1:${server.address().port}`, () => ({})),
    nextResponse: async () => (await once(server, 'request'))[1],
  };
}

const failureOf = (call) => call.then(() => expect.unreachable()).catch((error) => error);

test.each([
  ['get', '/user/info', undefined, 20, false],
  ['post', '/user/getProfile', { readOnly: true }, 20, false],
  ['post', '/report/create', undefined, 20, true],
  ['post', '/admin/user/update', undefined, 30, true],
  ['post', '/user/makePayment', undefined, 60, true],
])(
  '%s %s is given up, and its connection closed',
  async (method, path, options, seconds, doubt) => {
    const { client, nextResponse } = await silentServer();
    const settled = vi.fn((error) => error);
    const failure = failureOf(client[method](path, {}, options)).then(settled);
    const closed = once(await nextResponse(), 'close');
    await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
    expect(settled).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(await failure).toMatchObject({
      code: 'UNREACHABLE',
      timedOut: true,
      mayHaveHappened: doubt,
    });
    await closed;
  },
);

test('a download may be slow, but not silent', async () => {
  const { client, nextResponse } = await silentServer();
  async function slowDownload() {
    let arrived;
    const read = (response, restartTimer) =>
      readBlob(response, () => {
        restartTimer();
        arrived();
      });
    const file = client.send('POST', '/user/downloadData', {}, read, { timeoutMs: 1000 });
    const response = await nextResponse();
    for (const part of 'abc') {
      await new Promise((resolve) => {
        arrived = resolve;
        response.write(part);
      });
      vi.advanceTimersByTime(900);
    }
    return { file, response };
  }

  const whole = await slowDownload();
  whole.response.end();
  expect(await (await whole.file).text()).toBe('abc');

  const { file } = await slowDownload();
  vi.advanceTimersByTime(100);
  await expect(file).rejects.toMatchObject({ timedOut: true });
});

test('a write is in doubt unless Sobat refused it or the device was offline', async () => {
  const { client, nextResponse } = await silentServer();
  async function inDoubt(answer) {
    const failure = failureOf(client.post('/user/logout'));
    answer(await nextResponse());
    return (await failure).mayHaveHappened;
  }
  const refusal = JSON.stringify({ success: false, code: 'FORBIDDEN', data: { message: 'No' } });
  expect(await inDoubt((response) => response.destroy())).toBe(true);
  expect(await inDoubt((response) => response.writeHead(504).end('Gateway Time-out'))).toBe(true);
  expect(await inDoubt((response) => response.writeHead(403).end(refusal))).toBe(false);
  vi.stubGlobal('navigator', { onLine: false });
  expect(await inDoubt((response) => response.destroy())).toBe(false);
});

test("the caller's own signal is not taken for a failure of the network", async () => {
  const { client, nextResponse } = await silentServer();
  const leaving = new AbortController();
  const failure = failureOf(client.get('/user/info', {}, { signal: leaving.signal }));
  await nextResponse();
  leaving.abort();
  expect(await failure).toBe(leaving.signal.reason);
});
