import { hash } from 'node:crypto';
import { plainText } from '#shared/domain/input/clean.ts';
import { stemOf } from '#shared/domain/photo-folder.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';

/** The files that a member's cell in the Photo column names, each in every form of `formsOf`. */
export const PhotoName: Table<{ digest: string; memberId: number }> = defineTable('photo_names', {
  key: ['digest', 'memberId'],
  cascade: ['memberId'],
  movedByMerge: ['memberId'],
  noDownload: 'Worked out from the imported rows',
});

const MOST_NAMED = 12;

export const digestOf = (content: string | Buffer) => hash('sha256', content, 'base64url');

/** Folders and name, however the system or the clerk wrote them. */
export const partsOfPath = (path: string) =>
  path
    .split(/[\\/]/)
    .map((part) => plainText(part.replaceAll('%20', ' ').replaceAll('_', ' ')))
    .filter(Boolean);

export function formsOf(path: string) {
  const [name = '', folder] = partsOfPath(path).reverse();
  const stem = stemOf(name).trim();
  return { inFolder: folder && `${folder}/${stem}`, name, stem };
}

function rowsOf(memberId: number, cell: string | null) {
  const paths = cell ? [cell, ...cell.split(/[,;|\n]| \/ /, MOST_NAMED)] : [];
  const forms = new Set(paths.flatMap((path) => Object.values(formsOf(path))));
  return [...forms].flatMap((form) => (form ? { digest: digestOf(form), memberId } : []));
}

export const addPhotoNames = (tx: Tx, cells: { memberId: number; cell: string | null }[]) =>
  insertMany(
    tx.db,
    PhotoName.tableName,
    cells.flatMap(({ memberId, cell }) => rowsOf(memberId, cell)),
  );

export async function replacePhotoNames(tx: Tx, memberId: number, cell: string | null) {
  await PhotoName.query(tx.db).where({ memberId }).delete();
  await addPhotoNames(tx, [{ memberId, cell }]);
}

export async function holdersOfPhotoNames({ db }: Scope, forms: string[]) {
  const rows = await PhotoName.knexTable(db).whereIn('digest', forms.map(digestOf));
  return (form: string) => {
    const wanted = digestOf(form);
    return rows.flatMap(({ digest, memberId }) => (digest === wanted ? memberId : []));
  };
}
