import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import Koa from 'koa';
import type { ChooseFault } from './faults.ts';
import { openLedger, type Ledger } from './ledger.ts';
import { merchantRoutes, type Merchant } from './merchant-routes.ts';
import { createOutbox, type WebhookTarget } from './outbox.ts';
import { checkoutPath, payerRoutes } from './payer-routes.ts';

const HOST = '127.0.0.1';
const CATCH_UP_EVERY_MS = 30_000;

interface SimulatorOptions extends Merchant {
  webhook: WebhookTarget;
  now: () => number;
  /** Keeps the orders and the port across restarts. */
  stateFile?: string;
  /** An order that it never saw is taken to have paid this, so that seeded ones can be refunded. */
  earlierOrderPaise?: number;
}

export interface Simulator {
  /** Serves as both the client's `authUrl` and its `apiUrl`. */
  url: string;
  ledger: Pick<Ledger, 'orders' | 'refunds'>;
  /** From now on `choose` says what goes wrong, and nothing late happens before `catchUp`. */
  misbehave: (choose: ChooseFault) => void;
  /** Sends late webhooks, and ends slow payments and refunds. */
  catchUp: () => Promise<void>;
  close(): Promise<void>;
}

/** A stand-in for PhonePe Standard Checkout v2 on loopback, for the demo and the tests. */
export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const ledger = openLedger(options.now, options.stateFile, options.earlierOrderPaise);
  const outbox = createOutbox(options.webhook);
  let mischief: ChooseFault | undefined;
  const choose: ChooseFault = (possible, id) => mischief?.(possible, id);
  const app = new Koa()
    .use(merchantRoutes(options, ledger, outbox, choose, (order) => url + checkoutPath(order)))
    .use(payerRoutes(ledger, outbox, choose));

  const handle = app.callback();
  const server = createServer((request, response) => {
    // A client would hold a kept-alive connection across a restart, and lose its next request.
    response.setHeader('Connection', 'close');
    void handle(request, response);
  });
  const port = await listen(server, ledger.lastPort).catch(() => listen(server, 0));
  const url: string = `http://${HOST}:${port}`;

  const catchUp = () => outbox.release();
  const timer = setInterval(() => void catchUp(), CATCH_UP_EVERY_MS).unref();

  function misbehave(chooser: ChooseFault) {
    clearInterval(timer);
    mischief = chooser;
  }

  async function close() {
    clearInterval(timer);
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }

  try {
    ledger.rememberPort(port);
  } catch (error) {
    await close();
    throw error;
  }
  return { url, ledger, misbehave, catchUp, close };
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, HOST), 'listening');
  return (server.address() as AddressInfo).port;
}
