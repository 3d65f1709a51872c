import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';

/** An import that changed something, in one run or, if that was cut short, in several. */
export interface ImportRecord {
  id: number;
  publicId: string;
  at: number;
  /** `null` for the command. */
  staffId: number | null;
  fileName: string | null;
  added: number;
  updated: number;
  /** How many of the added and updated have been taken back. */
  undone: number;
  /** A digest of the file's people, until the last of them is done. */
  unfinishedFile: string | null;
}

export const ImportRecord: Table<ImportRecord> = defineTable('imports', { aboutMembers: false });

/** What an import can set, by the name of the field or column. `null` is the answer "not available". */
export type ImportValues = Partial<Record<string, string | number | null>>;

/** What one import did to one member. */
export interface ImportedRow {
  importId: number;
  memberId: number;
  given: ImportValues;
  /** What `given` took the place of. `null` if the import added the member. */
  replaced: ImportValues | null;
  /** The member's later events are what has been done since. */
  lastEventId: number;
}

export const ImportedRow: Table<ImportedRow> = defineTable('imported_rows', {
  key: ['importId', 'memberId'],
  json: ['given', 'replaced'],
  async download({ db }, { id }) {
    const rows = await ImportedRow.query(db).where({ memberId: id }).orderBy('importId');
    // A remark is what staff wrote for each other.
    return { fromOfficeRegister: rows.map(({ given: { remark: _remark, ...given } }) => given) };
  },
  cascade: ['memberId'],
  movedByMerge: [],
});

/** Those whom it added or updated, unless that was undone. */
export function membersOfImport({ db }: Scope, publicId: string): Promise<number[]> {
  const ids = ImportRecord.knexTable(db).select('id').where({ publicId });
  return ImportedRow.knexTable(db).whereIn('importId', ids).pluck('memberId');
}
