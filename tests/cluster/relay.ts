import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** `silent` takes connections and says nothing. `dead` hangs up on them. */
type Mode = 'open' | 'silent' | 'dead';

/** Stands between a server and a service on loopback, so that a test can take the service away. */
export async function startRelay(serviceUrl: string, onSent?: (bytes: Buffer) => void) {
  const url = new URL(serviceUrl);
  const servicePort = Number(url.port);
  const clients = new Set<Socket>();
  let mode: Mode = 'open';
  let unanswered = 0;

  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on('error', () => {}).on('close', () => clients.delete(client));
    if (mode !== 'open') {
      unanswered += 1;
      if (mode === 'dead') client.destroy();
      return;
    }
    const service = connect({ host: '127.0.0.1', port: servicePort, noDelay: true });
    service.on('error', () => client.destroy()).pipe(client);
    client.on('close', () => service.end());
    client.on('data', (bytes) => {
      if (mode === 'open') service.write(bytes);
      onSent?.(bytes);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  function turn(next: Mode) {
    // What was sent into the silence is lost, so those connections would wait for ever.
    if (next === 'dead' || mode === 'silent') for (const client of clients) client.destroy();
    mode = next;
    unanswered = 0;
  }
  return {
    url: url.href,
    turn,
    /** How many connections it has not passed on since its last turn. */
    unanswered: () => unanswered,
    async close() {
      turn('dead');
      await once(server.close(), 'close');
    },
  };
}
