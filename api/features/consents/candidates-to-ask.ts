import { byIndex } from '#api/platform/db/index-hints.ts';
import { countRows, pageOf, type Paging } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { membersByIds } from '../members/store.ts';
import { ConsentRow } from './ledger.ts';

/** Approved by an earlier release, or handed to a relative since. */
function unasked(scope: Scope) {
  const { db } = scope;
  const answers = ConsentRow.knexTable(db)
    .where('consents.memberId', db.ref('members.id'))
    .where({ purpose: 'candidate' });
  return db
    .from(byIndex(db, 'members', 'members_of_relatives'))
    .where({ managedByRelative: 1, status: 'ACTIVE' })
    .whereNotExists(answers)
    .where({ suspendedAt: null, withheldAt: null, marriedAt: null })
    .where('paidUntil', '>', scope.now());
}

export async function candidatesToAsk(scope: Scope, paging: Paging) {
  const [page, size] = pageOf(paging);
  const onPage = unasked(scope)
    .orderBy('id')
    .offset(page * size)
    .limit(size);
  return {
    members: await membersByIds(scope, (await onPage.pluck('id')) as number[]),
    total: await countRows(unasked(scope)),
  };
}
