import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
import { looseId, memberId, staffId } from './columns.ts';

/** Money that bought nothing now waits for staff. Only the audit log knew a wrong amount. */
async function flagStrayMoney(db: Knex) {
  await db('payments')
    .whereIn('state', ['MISMATCH', 'UNCLAIMED'])
    .update({ flaggedAt: db.ref('completedAt') });
  const mismatches = await db<{ action: string; detail: string }>('audit_events')
    .where({ action: 'paymentMismatched' })
    .pluck('detail');
  for (const detail of mismatches) {
    const { amount, subject } = JSON.parse(detail) as { amount: number; subject: string };
    await db('payments')
      .where({ orderId: subject })
      .update({ mismatchPaise: Math.round(amount * 100) });
  }
}

export async function up(db: Knex) {
  await addColumns(db, 'payments', {
    method: (table, name) => table.string(name, 12).notNullable().defaultTo('phonepe'),
    buyerState: (table, name) => table.string(name, 60),
    mismatchPaise: (table, name) => table.integer(name),
    receiptNumber: (table, name) => table.string(name, 16),
    flaggedAt: (table, name) => table.bigInteger(name),
    refundedAt: (table, name) => table.bigInteger(name),
  });
  await setIndexes(db, 'payments', {
    payments_by_receipt: ['receiptNumber', 'state', 'completedAt'],
    payments_by_refund: ['refundedAt', 'state', 'amountPaise'],
    payments_by_method: ['method', 'completedAt'],
    payments_by_day: ['completedAt'],
    payments_by_transaction: ['transactionId'],
    payments_by_flag: ['flaggedAt'],
  });
  await setIndexes(db, 'members', { members_by_end: ['paidUntil'] });
  await flagStrayMoney(db);

  await createTables(db, {
    refunds(table) {
      table.increments('id');
      table.string('refundId', 63).notNullable().unique();
      table.string('orderId', 63).notNullable().index();
      table.string('standsFor', 63).unique();
      table.integer('amountPaise').notNullable();
      table.string('reason', 20).notNullable();
      table.string('channel', 12).notNullable();
      table.string('state', 12).notNullable();
      staffId(table).notNullable();
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('completedAt');
      table.string('receiptNumber', 16).index();
    },
    receipts(table) {
      table.string('number', 16).primary();
      table.string('orderId', 63).notNullable();
      table.string('kind', 16).notNullable();
      looseId(table, 'memberId').notNullable().index();
      table.text('content').notNullable();
      table.unique(['orderId', 'kind']);
    },
    receipt_series(table) {
      table.string('prefix', 8).primary();
      table.integer('issued').notNullable();
    },
    renewal_notices(table) {
      memberId(table).primary();
      table.bigInteger('paidUntil').notNullable();
      table.smallint('daysBefore').notNullable();
    },
  });
}
