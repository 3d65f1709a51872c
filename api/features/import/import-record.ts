import { createHash } from 'node:crypto';
import type { Output } from '#shared/contracts/table.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Staff, staffNames } from '../access/models.ts';
import { AuditEventRow } from '../audit/model.ts';
import type { Actor } from '../audit/record.ts';
import { ImportedRow, ImportRecord } from '../members/imports.ts';
import type { Person } from './reading/person.ts';

export type DoneRow = Pick<ImportedRow, 'memberId' | 'given' | 'replaced'>;

const MOST_LISTED = 50;

export function digestOfPeople(people: Person[]): string {
  const digest = createHash('sha256');
  for (const person of people) digest.update(JSON.stringify(person));
  return digest.digest('base64url');
}

/** The latest import, if it is of these people and was cut short. */
export async function recordToResume({ db }: Scope, digest: string) {
  const latest = await ImportRecord.query(db).orderBy('id', 'desc').first();
  return latest?.unfinishedFile === digest && latest.undone === 0 ? latest : undefined;
}

export const finishRecords = ({ db }: Scope, digest: string) =>
  ImportRecord.query(db).where({ unfinishedFile: digest }).patch({ unfinishedFile: null });

/** A record holds one change to each member, which is all that its undo can take back. */
export async function hasPlaceFor({ db }: Scope, importId: number, rows: DoneRow[]) {
  const ids = rows.map(({ memberId }) => memberId);
  return !(await ImportedRow.query(db).whereIn('memberId', ids).findOne({ importId }));
}

export const openRecord = (
  tx: Tx,
  by: Actor,
  fileName: string | null = null,
  unfinishedFile: string | null = null,
) =>
  ImportRecord.query(tx.db).insert({
    publicId: newPublicId(),
    at: tx.now(),
    staffId: by instanceof Staff ? by.id : null,
    fileName,
    added: 0,
    updated: 0,
    undone: 0,
    unfinishedFile,
  });

/** The last step of a batch, so that the batch's own events do not count as later ones. */
export async function recordRows(tx: Tx, importId: number, rows: DoneRow[]): Promise<void> {
  const [lastEventId] = await AuditEventRow.query(tx.db).orderBy('id', 'desc').limit(1).pluck('id');
  await insertMany(
    tx.db,
    ImportedRow.tableName,
    rows.map((row) => ({ ...row, importId, lastEventId })),
  );
  const updated = rows.filter(({ replaced }) => replaced).length;
  await ImportRecord.knexTable(tx.db)
    .where({ id: importId })
    .increment('added', rows.length - updated)
    .increment('updated', updated);
}

export async function latestImports(scope: Scope): Promise<Output<'/admin/imports'>['imports']> {
  const records = await ImportRecord.query(scope.db).orderBy('id', 'desc').limit(MOST_LISTED);
  const nameOf = await staffNames(scope);
  return Promise.all(
    records.map(async ({ id, publicId, at, staffId, fileName, added, updated, undone }) => ({
      id: publicId,
      at: isoInstant(at),
      by: staffId === null ? null : nameOf(staffId),
      fileName,
      added,
      updated,
      undone,
      members: await ImportedRow.query(scope.db).where({ importId: id }).resultSize(),
    })),
  );
}
