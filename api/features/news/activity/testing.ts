import { listed } from '#api/testing/listed.ts';
import type { TestSite } from '#api/testing/test-site.ts';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import { changeMember, withMember, type MemberChange } from '#api/features/members/store.ts';

/** An approved member who is signed in, made quickly. `change` alters them behind the API. */
export async function approved(
  site: TestSite,
  details: Record<string, unknown> = {},
  facts: MemberChange = {},
) {
  const row = await listed(site, details, facts);
  return {
    ...site.as(await startMemberSession(site.app, row.id, 'Test')),
    row,
    userId: row.publicId,
    change: (change: MemberChange) =>
      withMember(site.app, row, (tx, self) => changeMember(tx, self, change)),
  };
}

export const approvedMan = (site: TestSite, firstName = 'Nikhil', facts?: MemberChange) =>
  approved(site, { firstName, gender: 'Male' }, facts);
