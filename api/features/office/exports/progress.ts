import type { Model, ModelObject } from 'objection';
import type { EventDetail } from '#shared/contracts/records/staff.ts';
import type { AuditAction } from '#shared/domain/audit.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import type { Cell, Sheet } from './sheet.ts';

/** How far a download has come. In the database, because another server may be asked. */
export interface ExportRow extends Model {
  id: number;
  publicId: string;
  staffId: number;
  total: number;
  written: number;
  bytes: number | null;
  createdAt: number;
  finishedAt: number | null;
}

export const ExportRow: Table<ExportRow> = defineTable('exports', { aboutMembers: false });

/** Each report of progress is a write to the disk. */
const ROWS_PER_REPORT = 1000;

interface Export<Row> {
  action: AuditAction;
  detail: EventDetail & { count: number };
  name: string;
  columns: (Sheet['columns'][number] & { read: (row: Row) => Cell })[];
  source: AsyncIterable<Row[]>;
}

/** Records the export, then returns a sheet whose rows are fetched and counted as it is read. */
export async function openExport<Row>(scope: Scope, staff: Staff, given: Export<Row>) {
  const { action, detail, name, columns, source } = given;
  const progress = await transact(scope, async (tx) => {
    const createdAt = tx.now();
    await recordEvent(tx, staff, action, null, detail);
    await ExportRow.query(tx.db)
      .delete()
      .where('createdAt', '<', createdAt - DAY);
    const row = { publicId: newPublicId(), staffId: staff.id, total: detail.count, createdAt };
    return ExportRow.query(tx.db).insert({ ...row, written: 0 });
  });
  const report = (change: Partial<ModelObject<ExportRow>>) =>
    progress.$query(scope.db).patch(change);
  let written = 0;

  async function* batches() {
    for await (const rows of source) {
      yield rows.map((row) => columns.map(({ read }) => read(row)));
      written += rows.length;
      if (written - progress.written >= ROWS_PER_REPORT) await report({ written });
    }
  }
  async function finish(bytes: number) {
    await report({ written, total: written, bytes, finishedAt: scope.now() });
  }
  const sheet: Sheet = { name, columns, batches: batches() };
  return { exportId: progress.publicId, sheet, finish };
}

/** These may hold someone's name or number, and the log outlives them. */
const SEARCHES = new Set(['fullName', 'search']);

/** A filter may have hundreds of values. */
const shortened = (text: string) => text.replace(/(?<=^.{200}).+/u, '…');

/** "xlsx, city=Pune, status=PENDING", for the audit log. */
export function describeExport(format: string, filters: object): string {
  const applied = Object.entries(filters).filter(([, value]) => value != null);
  const described = applied.map(([name, value]) => {
    const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
    return `${name}=${SEARCHES.has(name) ? '…' : shortened(text)}`;
  });
  return [format, ...described.sort()].join(', ');
}
