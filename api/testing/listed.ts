import { details as detailsSchema } from '#shared/contracts/records/details.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { changeMember, insertMember, type MemberChange } from '#api/features/members/store.ts';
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
