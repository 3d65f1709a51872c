import { isDeepStrictEqual } from 'node:util';
import { insertMany } from '#api/platform/db/insert-many.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import type { Tx } from '#api/platform/services.ts';
import { ListedName, listedNamesOf, listingOf, ListingRow } from './listing.ts';
import type { MemberFields } from './model.ts';
import { NameTerm, nameTermsOf } from './name-terms.ts';

async function replaceRows({ db }: Tx, table: AnyTable, memberId: number, rows: object[]) {
  await table.knexTable(db).where({ memberId }).delete();
  await insertMany(db, table.tableName, rows);
}

async function writeListing({ db }: Tx, memberId: number, listing: ReturnType<typeof listingOf>) {
  if (listing) await ListingRow.query(db).insert(listing).onConflict('memberId').merge();
  else await ListingRow.query(db).where({ memberId }).delete();
}

/** Writes a member's listing afresh, whatever is stored. */
export async function relist(tx: Tx, member: MemberFields): Promise<void> {
  const listing = listingOf(member);
  await writeListing(tx, member.id, listing);
  await replaceRows(tx, ListedName, member.id, listedNamesOf(listing));
}

/** Brings the search tables in step with a change, touching only those that it concerns. */
export async function reindex(tx: Tx, before: MemberFields, after: MemberFields) {
  const [was, listing] = [listingOf(before), listingOf(after)];
  if (!isDeepStrictEqual(was, listing)) await writeListing(tx, after.id, listing);

  const names = listedNamesOf(listing);
  if (!isDeepStrictEqual(listedNamesOf(was), names)) {
    await replaceRows(tx, ListedName, after.id, names);
  }
  const terms = nameTermsOf(after);
  if (!isDeepStrictEqual(nameTermsOf(before), terms)) {
    await replaceRows(tx, NameTerm, after.id, terms);
  }
}
