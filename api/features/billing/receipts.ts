import { dayInIndia, startOfDay } from '#shared/domain/calendar.ts';
import { financialYear } from '#shared/domain/gst.ts';
import type { ReceiptKind, RefundReason } from '#shared/domain/payments.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { Payment, ReceiptRow, type NewPayment } from './model.ts';
import { receiptFor, reversalOf, type Buyer, type Unnumbered } from './receipt-content.ts';

/** One letter, because a number may have only 16 characters. */
const SERIES: Record<ReceiptKind, string> = {
  receipt: 'R',
  invoice: 'M',
  refundVoucher: 'V',
  creditNote: 'C',
};

const prefixOf = ({ kind, issuedOn }: Unnumbered) =>
  `${SERIES[kind]}/${financialYear(startOfDay(issuedOn))}`;

export const currentPrefixes = (now: number) =>
  Object.values(SERIES).map((letter) => `${letter}/${financialYear(now)}`);

export interface Series {
  prefix: string;
  issued: number;
}

export const ReceiptSeries: Table<Series> = defineTable('receipt_series', {
  key: ['prefix'],
  aboutMembers: false,
});

/** Returns the first. The series stays locked until the commit, so a rollback leaves no gap. */
async function takeNumbers(tx: Tx, prefix: string, count: number): Promise<number> {
  await ReceiptSeries.query(tx.db)
    .insert({ prefix, issued: count })
    .onConflict('prefix')
    .merge({ issued: tx.db.raw('?? + ?', ['issued', count]) });
  return found(await ReceiptSeries.query(tx.db).findOne({ prefix })).issued - count + 1;
}

interface Draft {
  memberId: number;
  content: Unnumbered;
}

/** Numbers and stores them in the order given. Returns the numbers by order id. */
async function issue(tx: Tx, drafts: Draft[]): Promise<Map<string, string>> {
  const prefixes = drafts.map(({ content }) => prefixOf(content));
  const numbers = new Map<string, string>();
  for (const prefix of new Set(prefixes.toSorted())) {
    const series = drafts.filter((_, index) => prefixes[index] === prefix);
    const first = await takeNumbers(tx, prefix, series.length);
    const rows = series.map(({ memberId, content }, index) => {
      const number = `${prefix}/${String(first + index).padStart(6, '0')}`;
      const { orderId, kind } = content;
      return { number, orderId, kind, memberId, content: { number, ...content } };
    });
    await insertMany(tx.db, ReceiptRow.tableName, rows);
    for (const { orderId, number } of rows) numbers.set(orderId, number);
  }
  return numbers;
}

const issueOne = async (tx: Tx, draft: Draft) =>
  found((await issue(tx, [draft])).get(draft.content.orderId));

export async function issueReceipt(tx: Tx, payment: Payment, buyer: Buyer): Promise<string> {
  const seller = { site: (await siteSettings(tx)).site, gst: tx.config.gst };
  const content = receiptFor(seller, payment, buyer, tx.now());
  const receiptNumber = await issueOne(tx, { memberId: payment.memberId, content });
  await Payment.query(tx.db).findById(payment.id).patch({ receiptNumber });
  return receiptNumber;
}

/**
 * For payments that are written in bulk. Gives the completed ones plain receipts, without GST and
 * dated as paid, and returns the payments with their numbers.
 */
export async function withReceipts<Past extends NewPayment>(
  tx: Tx,
  payments: readonly Past[],
  members: readonly Buyer[],
): Promise<Past[]> {
  const seller = { site: (await siteSettings(tx)).site, gst: null };
  const buyers = new Map(members.map((member) => [member.id, member]));
  const paidAt = (payment: Past) => payment.completedAt ?? payment.createdAt;
  const drafts = payments
    .filter(({ state, receiptNumber }) => state === 'COMPLETED' && !receiptNumber)
    .sort((a, b) => paidAt(a) - paidAt(b))
    .map((payment) => ({
      memberId: payment.memberId,
      content: receiptFor(seller, payment, buyers.get(payment.memberId), paidAt(payment)),
    }));
  const numbers = await issue(tx, drafts);
  return payments.map((payment) => ({
    ...payment,
    receiptNumber: numbers.get(payment.orderId) ?? payment.receiptNumber,
  }));
}

/** The credit note or refund voucher of a completed payment. Returns its number. */
export async function issueReversal(tx: Tx, payment: Payment, reason: RefundReason) {
  const original = found(await ReceiptRow.query(tx.db).findOne({ orderId: payment.orderId }));
  const content = reversalOf(original.content, reason, tx.now());
  return issueOne(tx, { memberId: payment.memberId, content });
}

/** The number stays in its series. */
export async function markCancelled(tx: Tx, number: string): Promise<void> {
  const row = () => ReceiptRow.query(tx.db).where({ number });
  const { content } = found(await row().first());
  await row().patch({ content: { ...content, cancelledOn: dayInIndia(tx.now()) } });
}
