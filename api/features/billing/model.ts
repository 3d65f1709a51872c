import { Model } from 'objection';
import type { PaymentState } from '#shared/contracts/calls/billing.ts';

/** One order at the gateway. It outlives its member: income received stays on the books. */
export class Payment extends Model {
  static override tableName = 'payments';

  declare id: number;
  declare orderId: string;
  declare memberId: number;
  /** The member's id while this is the order that Pay leads to. Unique, so there is only one. */
  declare openFor: number | null;
  declare amountPaise: number;
  declare state: PaymentState;
  declare checkoutUrl: string | null;
  /** Of the attempt that paid or, while the order is pending, of one that is under way. */
  declare transactionId: string | null;
  declare createdAt: number;
  declare expiresAt: number;
  declare completedAt: number | null;
}

export const rupees = (paise: number) => paise / 100;
