import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

type Handle = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const LOOK_EVERY_MS = 5;

export function createStoppableServer(handle: Handle) {
  // Not the same as open connections: a handler goes on when its client has left.
  let handling = 0;
  const handled = () => (handling -= 1);
  const sockets = new Set<Socket>();

  const server = createServer((request, response) => {
    handling += 1;
    handle(request, response).then(handled, handled);
  });
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  /** Takes no more requests and waits for those under way. Returns how many outlasted `graceMs`. */
  async function stop(graceMs: number): Promise<number> {
    const closed = once(server.close(), 'close');
    const deadline = performance.now() + graceMs;
    const isBusy = () => sockets.size > 0 || handling > 0;
    while (isBusy() && performance.now() < deadline) {
      await sleep(LOOK_EVERY_MS);
      server.closeIdleConnections();
      // Opened ahead of need, as browsers do. Node.js does not count those as idle.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }
    server.closeAllConnections();
    await closed;
    return handling;
  }
  return { server, stop };
}
