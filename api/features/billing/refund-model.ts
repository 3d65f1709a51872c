import type { Model } from 'objection';
import type { RefundChannel, RefundReason, RefundState } from '#shared/domain/payments.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';

/** One attempt to give a whole payment back. */
export interface Refund extends Model {
  id: number;
  /** Our id of it at the gateway. */
  refundId: string;
  orderId: string;
  /** The order's id, unless this attempt failed. Unique, so no payment goes back twice. */
  standsFor: string | null;
  amountPaise: number;
  reason: RefundReason;
  channel: RefundChannel;
  state: RefundState;
  staffId: number;
  createdAt: number;
  completedAt: number | null;
  receiptNumber: string | null;
}

export const Refund: Table<Refund> = defineTable('refunds', {
  noDownload: 'Comes out with its payment',
  retention: 'For good, in the books',
  movedByMerge: [],
});
