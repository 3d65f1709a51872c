import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { array, number, object, string, type InferType } from 'yup';
import { ORDER_STATES, type OrderState } from '#api/platform/phonepe/protocol.ts';

const savedOrder = object({
  orderId: string().required(),
  merchantOrderId: string().required(),
  amount: number().required(),
  returnUrl: string().required(),
  expireAt: number().required(),
  state: string().required().oneOf(ORDER_STATES),
  /** Null until the payer presses a button. */
  attempt: object({ transactionId: string().required(), timestamp: number().required() })
    .nullable()
    .defined(),
});
const savedState = object({ port: number().required(), orders: array(savedOrder).required() });

export type Order = InferType<typeof savedOrder>;
export type Ledger = ReturnType<typeof openLedger>;

const newId = (prefix: string) => prefix + randomBytes(11).toString('hex').toUpperCase();

function load(file: string | undefined): InferType<typeof savedState> {
  if (file === undefined || !existsSync(file)) return { port: 0, orders: [] };
  try {
    return savedState.validateSync(JSON.parse(readFileSync(file, 'utf8')), { strict: true });
  } catch (cause) {
    throw new Error(`The payment simulator cannot read ${file}. Delete it to start afresh.`, {
      cause,
    });
  }
}

/** What the simulator remembers: its orders, and the port that their addresses name. */
export function openLedger(now: () => number, file?: string) {
  const state = load(file);

  function save() {
    if (file === undefined) return;
    mkdirSync(dirname(file), { recursive: true });
    // Renamed into place, so that a stop half-way leaves the old state whole.
    writeFileSync(`${file}.new`, JSON.stringify(state));
    renameSync(`${file}.new`, file);
  }

  return {
    lastPort: state.port,

    rememberPort(port: number): void {
      state.port = port;
      save();
    },

    add(request: Omit<Order, 'orderId' | 'state' | 'attempt'>): Order {
      const order: Order = { ...request, orderId: newId('OMO'), state: 'PENDING', attempt: null };
      state.orders.push(order);
      save();
      return order;
    },

    find(key: 'orderId' | 'merchantOrderId', id: string | undefined): Order | undefined {
      const order = state.orders.find((candidate) => candidate[key] === id);
      if (order?.state === 'PENDING' && now() >= order.expireAt) {
        order.state = 'FAILED';
        save();
      }
      return order;
    },

    /** Records the payer's attempt, and tells whether it ended the order. */
    attempt(order: Order, result: OrderState): boolean {
      if (order.state !== 'PENDING') return false;
      order.state = result;
      order.attempt = { transactionId: newId('OM'), timestamp: now() };
      save();
      return result !== 'PENDING';
    },
  };
}
