import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { errorCode } from '#api/platform/operator-error.ts';
import { looseId, memberId, staffId } from './columns.ts';

async function addIndex(db: Knex, tableName: string, columns: string[]) {
  try {
    await db.schema.alterTable(tableName, (table) => void table.index(columns));
  } catch (error) {
    // An interrupted run has made it already. SQLite has no code of its own for that.
    const exists =
      errorCode(error) === 'ER_DUP_KEYNAME' || String(error).endsWith('already exists');
    if (!exists) throw error;
  }
}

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
  await addIndex(db, 'payments', ['receiptNumber', 'state', 'completedAt']);
  await addIndex(db, 'payments', ['refundedAt', 'state', 'amountPaise']);
  await addIndex(db, 'payments', ['method', 'completedAt']);
  await addIndex(db, 'payments', ['completedAt']);
  await addIndex(db, 'payments', ['transactionId']);
  await addIndex(db, 'payments', ['flaggedAt']);
  await addIndex(db, 'members', ['paidUntil']);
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
