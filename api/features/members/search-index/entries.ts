import type { Knex } from 'knex';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { beforeCommit } from '#api/platform/db/transact.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Tx } from '#api/platform/services.ts';
import { packCard } from '../card-details.ts';
import type { MemberFields } from '../model.ts';
import { factsOf, REVISION } from './columns.ts';
import { IndexHead, moveHead } from './head.ts';

// What servers build their index from. It is also their log of changes: each member has one row,
// numbered by its latest change, so the log does not grow with time.

export interface IndexEntry {
  memberId: number;
  /** `null` once the member has been deleted. */
  revision: number | null;
  /** JSON. Only the code of the same revision can read it. */
  facts: string;
  /** From `packCard`. */
  card: string;
  changeNumber: number;
}

export const IndexEntry: Table<IndexEntry> = defineTable('index_entries', {
  key: ['memberId'],
  noDownload: 'Worked out from the profile',
  onDelete: forgetMember,
  onPurge: (tx, { memberId }) => purgeEntry(tx, memberId),
  movedByMerge: [],
});

export const storedFacts = (member: MemberFields) => ({
  revision: REVISION,
  facts: JSON.stringify(factsOf(member)),
  card: packCard(member),
});

export const entryOf = (member: MemberFields): IndexEntry => ({
  memberId: member.id,
  ...storedFacts(member),
  changeNumber: 0,
});

const IDS_AT_ONCE = 1000;

/**
 * The ids that a transaction has changed. They are numbered last of all, under the head's lock. So
 * numbers commit in order, which auto-increment ids do not, and writers wait only for a commit.
 */
const changedIn = oncePer((db: Knex.Transaction) => {
  const ids: number[] = [];
  beforeCommit(db, async (outermost) => {
    await moveHead(outermost);
    const changeNumber = IndexHead.knexTable(outermost).select('lastChange');
    for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
      await IndexEntry.knexTable(outermost)
        .whereIn('memberId', ids.slice(from, from + IDS_AT_ONCE))
        .update('changeNumber', changeNumber);
    }
  });
  return ids;
});

export async function addEntries({ db }: Tx, members: MemberFields[]): Promise<void> {
  await insertMany(db, IndexEntry.tableName, members.map(entryOf));
  for (const { id } of members) changedIn(db).push(id);
}

export async function replaceEntry(
  { db }: Tx,
  memberId: number,
  content: Omit<IndexEntry, 'memberId' | 'changeNumber'>,
) {
  await IndexEntry.knexTable(db).where({ memberId }).update(content);
  changedIn(db).push(memberId);
}

/** The empty entry tells every server of the deletion. */
export function forgetMember(tx: Tx, memberId: number): Promise<void> {
  return replaceEntry(tx, memberId, { revision: null, facts: '', card: '' });
}

async function purgeEntry({ db }: Tx, memberId: number) {
  const entry = await IndexEntry.query(db).findById(memberId);
  if (!entry) return;
  await IndexEntry.query(db).deleteById(memberId);
  const lastPurged = entry.changeNumber;
  beforeCommit(db, async (outermost) => {
    await IndexHead.query(outermost).where('lastPurged', '<', lastPurged).patch({ lastPurged });
  });
}
