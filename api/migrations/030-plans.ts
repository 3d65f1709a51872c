import type { Knex } from 'knex';
import { referenceKey } from '#shared/domain/input/payment-reference.ts';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';

interface Recorded {
  action: string;
  byStaffId: number | null;
  detail: string;
}

/** Only the audit log knew who took a payment at the office. */
async function completeSlips(db: Knex) {
  const events = await db<Recorded>('audit_events')
    .select('byStaffId', 'detail')
    .where({ action: 'paymentRecorded' });
  const takers = new Map(
    events.map((event) => [
      (JSON.parse(event.detail) as { subject: string }).subject,
      event.byStaffId,
    ]),
  );
  const slips = await db<{ orderId: string; transactionId: string | null }>('payments')
    .select('orderId', 'transactionId')
    .whereNot('method', 'phonepe');
  for (const { orderId, transactionId } of slips) {
    await db('payments')
      .where({ orderId })
      .update({
        takenBy: takers.get(orderId) ?? null,
        referenceKey: referenceKey(transactionId ?? ''),
      });
  }
}

export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'staff', { takesMoneyAt: (table, name) => table.bigInteger(name) });
  await addColumns(db, 'members', { plan: (table, name) => table.text(name) });
  await addColumns(db, 'payments', {
    plan: (table, name) => table.text(name),
    added: (table, name) => table.text(name),
    takenBy: (table, name) => table.integer(name).unsigned(),
    referenceKey: (table, name) => table.string(name, 100),
  });
  await setIndexes(db, 'payments', { payments_by_reference: ['referenceKey'] });
  await db.transaction(completeSlips);
}
