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
const savedRefund = object({
  refundId: string().required(),
  merchantRefundId: string().required(),
  originalMerchantOrderId: string().required(),
  amount: number().required(),
  state: string().required().oneOf(ORDER_STATES),
});
const savedState = object({
  port: number().required(),
  orders: array(savedOrder).required(),
  refunds: array(savedRefund),
});

export type Order = InferType<typeof savedOrder>;
export type Refund = InferType<typeof savedRefund>;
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

/** What the simulator remembers: its orders and refunds, and the port that their addresses name. */
export function openLedger(now: () => number, file?: string, earlierOrderPaise = 0) {
  const state = load(file);
  const refunds = (state.refunds ??= []);

  function save() {
    if (file === undefined) return;
    mkdirSync(dirname(file), { recursive: true });
    // Renamed into place, so that a stop half-way leaves the old state whole.
    writeFileSync(`${file}.new`, JSON.stringify(state));
    renameSync(`${file}.new`, file);
  }

  return {
    lastPort: state.port,
    orders: state.orders as readonly Order[],
    refunds: refunds as readonly Refund[],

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

    /** Records the payer's attempt, unless the order has ended. */
    attempt(order: Order, result: OrderState, amount = order.amount): void {
      if (order.state !== 'PENDING') return;
      order.state = result;
      order.amount = amount;
      order.attempt = { transactionId: newId('OM'), timestamp: now() };
      save();
    },

    /** The bank has the money after all. */
    confirmLate(order: Order): void {
      order.state = 'COMPLETED';
      save();
    },

    /** What is left of an order's money, in paise. */
    refundable(orderId: string): number {
      const order = state.orders.find(({ merchantOrderId }) => merchantOrderId === orderId);
      if (order && order.state !== 'COMPLETED') return 0;
      return refunds
        .filter((refund) => refund.originalMerchantOrderId === orderId && refund.state !== 'FAILED')
        .reduce((left, { amount }) => left - amount, order?.amount ?? earlierOrderPaise);
    },

    addRefund(request: Omit<Refund, 'refundId' | 'state'>): Refund {
      const refund: Refund = { ...request, refundId: newId('OMR'), state: 'PENDING' };
      refunds.push(refund);
      save();
      return refund;
    },

    endRefund(refund: Refund, result: OrderState): void {
      refund.state = result;
      save();
    },
  };
}
