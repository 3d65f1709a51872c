import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'sobat-shell-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export function sendJson(response: ServerResponse, body: unknown, status = 200): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}

type Routes = Record<string, (response: ServerResponse) => unknown>;

/** A server with scripted faults, which the real API cannot show. `routes` may be changed. */
export async function scriptedServer(given: Routes = {}) {
  let signIns = 0;
  const routes: Routes = {
    '/api/site': (response) => sendJson(response, { data: { oldestConsole: '1.0.0' } }),
    '/api/admin/login': (response) => sendJson(response, { data: { token: `t${++signIns}` } }),
    ...given,
  };
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const route = routes[request.url ?? ''];
    if (route) route(response);
    else sendJson(response, { success: true, data: {} });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, routes, requests };
}
