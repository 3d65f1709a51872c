import { details as detailsSchema } from '#shared/contracts/records/details.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { derivedColumns } from '#api/features/members/derived-columns.ts';
import { Member } from '#api/features/members/model.ts';
import { indexNewMembers } from '#api/features/members/search-tables.ts';
import { recountTallies } from '#api/features/tallies/upkeep.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import {
  changeMember,
  insertMember,
  newMember,
  type MemberChange,
} from '#api/features/members/store.ts';
import { transact } from '#api/platform/db/transact.ts';
import { newAccount } from './people.ts';
import { sampleDetails } from './sample-details.ts';
import type { TestSite } from './test-site.ts';

/** An approved member with no files, made quickly for tests that need many to look through. */
export function listed(
  site: TestSite,
  details: Record<string, unknown> = {},
  change: MemberChange = {},
) {
  const { mobileNumber, email } = newAccount();
  return transact(site.app, async (tx) =>
    changeMember(tx, await insertMember(tx, { mobileNumber, email, language: 'en' }), {
      details: detailsSchema.validateSync(sampleDetails(details)),
      status: 'ACTIVE',
      verification: { document: 'unspecified', certificate: null },
      submittedAt: tx.now(),
      approvedAt: tx.now(),
      paidSince: tx.now(),
      paidUntil: tx.now() + 365 * DAY,
      ...change,
    }),
  );
}

/** Many members at once. Their public ids are copy0, copy1 and so on. */
export const insertMembers = (site: TestSite, given: MemberChange[]) =>
  transact(site.app, async (tx) => {
    const rows = given.map((change, n) => {
      const contacts = { mobileNumber: String(9_000_400_000 + n), email: `copy${n}@example.com` };
      const fields = newMember({ language: 'en', ...change, ...contacts }, tx.now());
      return { ...fields, publicId: `copy${n}`, ...derivedColumns({ ...fields, id: 0 }) };
    });
    await insertMany(tx.db, Member.tableName, rows);
    const members = await Member.query(tx.db).where('publicId', 'like', 'copy%').orderBy('id');
    await indexNewMembers(tx, members);
    await recountTallies(tx);
    return members;
  });
