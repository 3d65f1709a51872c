import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Output } from '#shared/contracts/table.ts';
import type { AuditAction } from '#shared/domain/audit.ts';
import type { WhyLeft } from '#shared/domain/import.ts';
import { transact } from '#api/platform/db/transact.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { AuditEventRow } from '../audit/model.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import { FollowUp } from '../follow-ups/model.ts';
import { ImportedRow, ImportRecord } from '../members/imports.ts';
import type { Member } from '../members/model.ts';
import { memberLink } from '../members/present.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { deleteMember } from '../privacy/deletion/delete-member.ts';
import { purgeTraces } from '../review/flags/traces.ts';
import { ImportedNumber } from './already-here.ts';
import { setValues } from './updates/set-values.ts';

type Answer = Output<'/admin/import/undo'>;

const UNDONE_AT_ONCE = 200;
/** Other requests wait for a transaction on SQLite, so each is short. */
const IN_ONE_TRANSACTION = 10;

/** These follow from importing, and are no one's work on the person. */
const PART_OF_IMPORTING: AuditAction[] = [
  'photoImported',
  'invitedByEmail',
  'updatedByImport',
  'updateUndone',
];

async function whyLeft(tx: Tx, member: Member, row: ImportedRow): Promise<WhyLeft | undefined> {
  const { memberId, importId, lastEventId } = row;
  const since = await AuditEventRow.query(tx.db)
    .select('action', 'byMemberId')
    .where({ memberId })
    .where('id', '>', lastEventId)
    .whereNotIn('action', PART_OF_IMPORTING);
  const did = (...actions: AuditAction[]) => since.some(({ action }) => actions.includes(action));
  if (since.some(({ byMemberId }) => byMemberId === member.id)) return 'member';
  if (did('paymentRecorded', 'paymentCompleted', 'freePlanTaken')) return 'paid';
  if (did('approved')) return 'listed';
  if (since.length > 0) return 'staff';
  // A call that is only planned, or given to a colleague, leaves no event.
  if (!row.replaced && (await FollowUp.query(tx.db).findOne({ memberId, reason: 'call' }))) {
    return 'staff';
  }
  const later = ImportedRow.query(tx.db).where({ memberId }).where('importId', '>', importId);
  return (await later.resultSize()) > 0 ? 'laterImport' : undefined;
}

/** They never were members, so a corrected file must bring them in as new, and as no one's return. */
async function removeAdded(tx: Tx, by: Actor, member: Member): Promise<void> {
  await recordEvent(tx, by, 'importUndone', member);
  await deleteMember(tx, by, member);
  await purgeTraces(tx, member.id);
  await ImportedNumber.query(tx.db).where({ memberId: member.id }).delete();
}

async function undoSome(tx: Tx, by: Actor, importId: number, ids: number[]) {
  const done: Omit<Answer, 'next'> = { removed: 0, restored: 0, left: [] };
  for (const memberId of ids) {
    const member = await lockMemberIfAny(tx, { id: memberId });
    const row = await ImportedRow.query(tx.db).findOne({ importId, memberId });
    if (!member || !row) continue;
    const reason = await whyLeft(tx, member, row);
    if (reason) done.left.push({ ...memberLink(memberId, member), reason });
    else if (row.replaced) {
      const names = Object.keys({ ...row.given, ...row.replaced });
      await setValues(tx, by, member, { action: 'updateUndone', names, values: row.replaced });
      await row.$query(tx.db).delete();
      done.restored += 1;
    } else {
      await removeAdded(tx, by, member);
      done.removed += 1;
    }
  }
  await ImportRecord.knexTable(tx.db)
    .where({ id: importId })
    .increment('undone', done.removed + done.restored);
  return done;
}

/** Takes back part of an import. Call it again from `next` until that is `null`. */
export async function undoImport(
  scope: Scope,
  by: Actor,
  publicId: string,
  after?: number | null,
): Promise<Answer> {
  const { id: importId } = found(await ImportRecord.query(scope.db).findOne({ publicId }));
  const ids = await ImportedRow.query(scope.db)
    .where({ importId })
    .where('memberId', '>', after ?? 0)
    .orderBy('memberId')
    .limit(UNDONE_AT_ONCE)
    .pluck('memberId');
  const answer: Answer = {
    removed: 0,
    restored: 0,
    left: [],
    next: ids[UNDONE_AT_ONCE - 1] ?? null,
  };
  for (let from = 0; from < ids.length; from += IN_ONE_TRANSACTION) {
    const some = ids.slice(from, from + IN_ONE_TRANSACTION);
    const done = await transact(scope, (tx) => undoSome(tx, by, importId, some));
    answer.removed += done.removed;
    answer.restored += done.restored;
    answer.left.push(...done.left);
    await nextTurn();
  }
  return answer;
}
