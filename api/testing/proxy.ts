import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

type NameClient = (incoming: IncomingMessage) => string | undefined;

/** A reverse proxy on loopback that gives each request to the next of `targets`. */
export async function startProxy(
  targets: () => string[],
  nameClient: NameClient = ({ socket }) => socket.remoteAddress,
) {
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    const all = targets();
    const { method, url: path, headers } = incoming;
    const chain = [headers['x-forwarded-for'], nameClient(incoming)].filter(Boolean).join(', ');
    const options = { method, path, headers: { ...headers, 'x-forwarded-for': chain } };
    const onward = request(all[turn++ % all.length] ?? '', options, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers);
      pipeline(answer, outgoing, () => {});
    });
    onward.on('error', () => {
      if (outgoing.headersSent) outgoing.destroy();
      else outgoing.writeHead(502).end();
    });
    incoming.pipe(onward);
  });
  // A test's pauses must not race with the closing of an idle connection.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
