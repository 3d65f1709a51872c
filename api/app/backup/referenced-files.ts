import type { Knex } from 'knex';
import { UPLOAD_TYPES } from '#shared/domain/uploads.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { StoredFile } from '#api/features/media/model.ts';
import { TABLES } from '../tables.ts';

/** A key in the storage, and the row that names it. */
export interface Reference {
  key: string;
  table: AnyTable;
  publicId: string;
  /** A document's bytes can be replaced under the same key. A photo's never are. */
  canChange: boolean;
  masking: string | null;
  /** One that is not may be an upload whose bytes are still on their way, or never came. */
  isInUse: boolean;
}

/** An older database lacks some of the columns, and `held_files` never has them. */
type Row = Pick<StoredFile, 'publicId' | 'type'> & Partial<StoredFile>;

const PAGE = 200;

const referencesOf = (table: AnyTable, row: Row): Reference[] =>
  (table.rules.files?.(row as never) ?? []).map((key) => ({
    key,
    table,
    publicId: row.publicId,
    canChange: row.type === 'document',
    masking: row.masking ?? null,
    isInUse: row.unusedSince == null,
  }));

/** All that the database refers to, a page of one table at a time. */
export async function* referencedFiles(db: Knex): AsyncGenerator<Reference[]> {
  for (const table of TABLES) {
    if (!table.rules.files || !(await db.schema.hasTable(table.tableName))) continue;
    const [cursor] = table.rules.key as ['id' | 'publicId'];
    let after: string | number | undefined;
    do {
      const page = table.knexTable(db).orderBy(cursor).limit(PAGE);
      const rows = (await (after === undefined ? page : page.where(cursor, '>', after))) as Row[];
      if (rows.length > 0) yield rows.flatMap((row) => referencesOf(table, row));
      after = rows.at(-1)?.[cursor];
    } while (after !== undefined);
  }
}

/** Those of one page that the database still refers to. */
export async function stillReferenced(db: Knex, references: Reference[]): Promise<Reference[]> {
  const [first] = references;
  if (!first) return [];
  const ids = references.map(({ publicId }) => publicId);
  const kept = new Set<unknown>(
    await first.table.knexTable(db).whereIn('publicId', ids).pluck('publicId'),
  );
  return references.filter(({ publicId }) => kept.has(publicId));
}

/** The oldest and the newest files in use, of each type. The wrong storage will lack some. */
export async function sampleOfFiles(db: Knex, each: number): Promise<Reference[]> {
  const rows = new Map<string, Row>();
  for (const type of UPLOAD_TYPES) {
    for (const order of ['asc', 'desc'] as const) {
      const inUse = StoredFile.query(db).where({ type }).whereNull('unusedSince');
      for (const row of await inUse.orderBy('id', order).limit(each)) rows.set(row.publicId, row);
    }
  }
  return [...rows.values()].flatMap((row) => referencesOf(StoredFile, row));
}

/** A bucket may hold other things too. */
export const isSiteFile = (key: string) => /^(photos|documents)\//.test(key);
