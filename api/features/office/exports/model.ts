import type { Model } from 'objection';
import { defineTable, type Table } from '#api/platform/db/table.ts';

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
