import { createDecipheriv, createECDH, hkdfSync, randomBytes, type ECDH } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { PushMessage } from '#api/platform/push/send-push.ts';
import type { TestSite } from './test-site.ts';

/** RFC 8291, written apart from the library that encrypts. */
function decrypt(body: Buffer, own: ECDH, auth: Buffer): string {
  const [salt, senderKey, sealed] = [
    body.subarray(0, 16),
    body.subarray(21, 86),
    body.subarray(86),
  ];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), senderKey]);
  const secret = Buffer.from(hkdfSync('sha256', own.computeSecret(senderKey), auth, info, 32));
  const derive = (name: string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

function newBrowser(path: string) {
  const [own, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') };
  return {
    subscription: { endpoint: `https://fcm.googleapis.com${path}`, keys },
    read: (body: Buffer) => JSON.parse(decrypt(body, own, auth)) as PushMessage,
    /** Everything that was posted for it, whatever the answer. Oldest first. */
    posted: [] as (PushMessage & { headers: IncomingHttpHeaders })[],
    answer: (response: ServerResponse): unknown => response.writeHead(201).end(),
  };
}

/** A local server that the site reaches in place of every real push service, until the test ends. */
export async function startPushService(site: TestSite) {
  const browsers = new Map<string, ReturnType<typeof newBrowser>>();
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const browser = browsers.get(request.url ?? '');
      if (!browser) return response.writeHead(404).end();
      browser.posted.push({ ...browser.read(body), headers: request.headers });
      return browser.answer(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  site.app.fetchPushService = (to, request) => fetch(origin + new URL(to).pathname, request);

  return {
    origin,
    newBrowser() {
      const path = `/fcm/send/${browsers.size}`;
      const browser = newBrowser(path);
      browsers.set(path, browser);
      return browser;
    },
  };
}
