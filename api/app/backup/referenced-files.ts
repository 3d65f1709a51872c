import type { Knex } from 'knex';
import { UPLOAD_TYPES } from '#shared/domain/uploads.ts';
import { storageKeys, type StoredFile } from '#api/features/media/model.ts';

/** A key in the storage, and the row that names it. */
export interface Reference {
  key: string;
  table: string;
  publicId: string;
  /** A document's bytes can be replaced under the same key. A photo's never are. */
  canChange: boolean;
  masking: string | null;
  /** One that is not may be an upload whose bytes are still on their way, or never came. */
  isInUse: boolean;
}

/** An older database lacks some of the columns, and `held_files` never has them. */
type Row = Pick<StoredFile, 'publicId' | 'type'> & Partial<StoredFile>;

/** Every table that names stored files, with its primary key. */
const SOURCES = [
  { table: 'files', cursor: 'id' },
  { table: 'held_files', cursor: 'publicId' },
] as const;
const PAGE = 200;

const referencesOf = (table: string, row: Row): Reference[] =>
  storageKeys(row).map((key) => ({
    key,
    table,
    publicId: row.publicId,
    canChange: row.type === 'document',
    masking: row.masking ?? null,
    isInUse: row.unusedSince == null,
  }));

/** All that the database refers to, a page of one table at a time. */
export async function* referencedFiles(db: Knex): AsyncGenerator<Reference[]> {
  for (const { table, cursor } of SOURCES) {
    if (!(await db.schema.hasTable(table))) continue;
    let after: string | number | undefined;
    do {
      const page = db(table).orderBy(cursor).limit(PAGE);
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
  const kept = new Set(await db<Row>(first.table).whereIn('publicId', ids).pluck('publicId'));
  return references.filter(({ publicId }) => kept.has(publicId));
}

/** The oldest and the newest files in use, of each type: a storage that was swapped lacks one lot or the other. */
export async function sampleOfFiles(db: Knex, each: number): Promise<Reference[]> {
  const rows = new Map<string, Row>();
  for (const type of UPLOAD_TYPES) {
    for (const order of ['asc', 'desc']) {
      const inUse = db<Row>('files').where({ type }).whereNull('unusedSince');
      for (const row of await inUse.orderBy('id', order).limit(each)) rows.set(row.publicId, row);
    }
  }
  return [...rows.values()].flatMap((row) => referencesOf('files', row));
}

/** A bucket may hold other things too. */
export const isSiteFile = (key: string) => /^(photos|documents)\//.test(key);
