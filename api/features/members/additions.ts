// What the owners have added to the profile. It is read afresh when it may have changed, so
// that every server follows a change at once.
import { everyNameOf, type AddedCaste } from '#shared/profile/added-castes.ts';
import type { OwnField } from '#shared/profile/own-fields.ts';
import { selectRows } from '#api/platform/db/select-rows.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { beforeCommit } from '#api/platform/db/transact.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { moveHead } from './search-index/head.ts';
import type { SearchIndex } from './search-index/search-index.ts';

interface Lists {
  ownFields: OwnField[];
  addedCastes: AddedCaste[];
}

interface AdditionRow {
  name: keyof Lists;
  /** The whole list. It stays text here, so that a list that has not changed is not parsed again. */
  items: string;
}

export const AdditionRow: Table<AdditionRow> = defineTable('additions', {
  key: ['name'],
  aboutMembers: false,
});

async function storedList({ db }: Scope, name: keyof Lists): Promise<string> {
  const sql = 'select items from additions where name = ?';
  const [row] = await selectRows<Pick<AdditionRow, 'items'>>(db, sql, [name]);
  return row?.items ?? '[]';
}

/** Gives the same array until the list changes, so that what is derived from it can be kept. */
function readerOf<Stored, List>(name: keyof Lists, prepare: (stored: Stored[]) => List) {
  let last = { json: '[]', list: prepare([]) };
  return async (scope: Scope): Promise<List> => {
    const json = await storedList(scope, name);
    if (json !== last.json) last = { json, list: prepare(JSON.parse(json) as Stored[]) };
    return last.list;
  };
}

export const readOwnFields = readerOf('ownFields', (fields: OwnField[]) => fields);
const readAddedCastes = readerOf('addedCastes', (castes: AddedCaste[]) => castes);

/** As the reader of castes takes them. */
const readOwnCastes = readerOf('addedCastes', (castes: AddedCaste[]) =>
  castes.map((caste) => ({ names: everyNameOf(caste), within: caste.within })),
);

/** Spares most searches a query, as a change to the list moves the log that the index follows. */
export const ownCastesBeside = async (scope: Scope, { ownCastes }: SearchIndex) =>
  (ownCastes.list ??= await readOwnCastes(scope));

export const readAdditions = async (scope: Scope) => ({
  fields: await readOwnFields(scope),
  castes: await readAddedCastes(scope),
});

/** Holds the list until the commit. */
export async function lockList<Name extends keyof Lists>(tx: Tx, name: Name) {
  await AdditionRow.query(tx.db).insert({ name, items: '[]' }).onConflict('name').merge(['name']);
  return JSON.parse(await storedList(tx, name)) as Lists[Name];
}

export async function writeList<Name extends keyof Lists>(tx: Tx, name: Name, list: Lists[Name]) {
  await AdditionRow.query(tx.db)
    .where({ name })
    .patch({ items: JSON.stringify(list) });
  beforeCommit(tx.db, moveHead);
}
