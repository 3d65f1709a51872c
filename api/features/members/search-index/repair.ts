import { isDeepStrictEqual } from 'node:util';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { listingOf, ListingRow } from '../listing.ts';
import { Member } from '../model.ts';
import { writeListing } from '../search-tables.ts';
import { addEntries, forgetMember, IndexEntry, replaceEntry, storedFacts } from './entries.ts';

const BATCH = 200;

async function repairMembers(tx: Tx, ids: number[]): Promise<number> {
  const members = await Member.query(tx.db).whereIn('id', ids).orderBy('id').forUpdate();
  const entries = await IndexEntry.query(tx.db).findByIds(ids);
  const listings = await ListingRow.query(tx.db).findByIds(ids);
  let wrong = 0;
  for (const member of members) {
    const isTheirs = ({ memberId }: { memberId: number }) => memberId === member.id;
    const entry = entries.find(isTheirs);
    const { revision, facts, card } = entry ?? {};
    const [stored, listing] = [storedFacts(member), listingOf(member)];
    const isRight =
      isDeepStrictEqual({ revision, facts, card }, stored) &&
      isDeepStrictEqual(listings.find(isTheirs)?.toJSON() ?? null, listing);
    if (isRight) continue;
    await writeListing(tx, member.id, listing);
    await (entry ? replaceEntry(tx, member.id, stored) : addEntries(tx, [member]));
    wrong += 1;
  }
  return wrong;
}

/** Brings search in step with members who were edited by hand, and returns how many. The site may be serving. */
export async function repairEntries(scope: Scope): Promise<number> {
  const gone = await IndexEntry.query(scope.db)
    .whereNotNull('revision')
    .whereNotExists(Member.query(scope.db).whereColumn('members.id', 'memberId'))
    .pluck('memberId');
  for (const id of gone) await transact(scope, (tx) => forgetMember(tx, id));

  let wrong = gone.length;
  const idsAfter = (id = 0) =>
    Member.query(scope.db).where('id', '>', id).orderBy('id').limit(BATCH).pluck('id');
  for (let ids = await idsAfter(); ids.length > 0; ids = await idsAfter(ids.at(-1))) {
    wrong += await transact(scope, (tx) => repairMembers(tx, ids));
  }
  return wrong;
}
