import { isDeepStrictEqual } from 'node:util';
import { insertMany } from '#api/platform/db/insert-many.ts';
import type { Tx } from '#api/platform/services.ts';
import { listingOf, ListingRow } from './listing.ts';
import type { MemberFields } from './model.ts';
import { MemberNumber, numberRowsOf } from './numbers.ts';
import { addEntries, replaceEntry, storedFacts } from './search-index/entries.ts';

/** Makes members who have just been inserted known to search, on every server. */
export async function indexNewMembers(tx: Tx, members: MemberFields[]): Promise<void> {
  const listings = members.flatMap((member) => listingOf(member) ?? []);
  await insertMany(tx.db, ListingRow.tableName, listings);
  await insertMany(tx.db, MemberNumber.tableName, members.flatMap(numberRowsOf));
  await addEntries(tx, members);
}

export async function writeListing(
  { db }: Tx,
  memberId: number,
  listing: ReturnType<typeof listingOf>,
) {
  if (listing) await ListingRow.query(db).insert(listing).onConflict('memberId').merge();
  else await ListingRow.query(db).where({ memberId }).delete();
}

/** Brings the search tables in step with a change, touching only those that it concerns. */
export async function reindex(tx: Tx, before: MemberFields, after: MemberFields) {
  const listing = listingOf(after);
  if (!isDeepStrictEqual(listingOf(before), listing)) await writeListing(tx, after.id, listing);

  const numbers = numberRowsOf(after);
  if (!isDeepStrictEqual(numberRowsOf(before), numbers)) {
    await MemberNumber.query(tx.db).where({ memberId: after.id }).delete();
    await insertMany(tx.db, MemberNumber.tableName, numbers);
  }

  const stored = storedFacts(after);
  if (!isDeepStrictEqual(storedFacts(before), stored)) await replaceEntry(tx, after.id, stored);
}
