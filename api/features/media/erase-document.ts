import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent } from '../audit/record.ts';
import { heldMemberIds, isOnHold } from '#api/features/members/legal-holds.ts';
import { eraseFiles } from './file-use.ts';
import { StoredFile } from './model.ts';
import type { Member } from '../members/model.ts';
import { changeMember, forEachDue, lockMemberIfAny } from '../members/store.ts';

export const DocumentClock: Table<{ memberId: number; startedAt: number }> = defineTable(
  'document_clocks',
  {
    key: ['memberId'],
    cascade: ['memberId'],
    noDownload: 'A timer or a counter',
    movedByMerge: ['memberId'],
  },
);

const isDecided = ({ status }: Member) => status === 'ACTIVE' || status === 'REJECT';

/** Starts, or starts again, the time for which the member's document is kept. */
export async function startDocumentClock(tx: Tx, member: Member): Promise<void> {
  if (member.documentFront === null) return;
  const clock = { memberId: member.id, startedAt: tx.now() };
  await DocumentClock.query(tx.db).insert(clock).onConflict('memberId').merge();
}

/** Erases both sides, any earlier upload, and what their codes said. The member must be locked. */
export async function eraseDocument(tx: Tx, member: Member): Promise<Member> {
  const own = { memberId: member.id };
  await DocumentClock.query(tx.db).where(own).delete();
  await eraseFiles(tx, await StoredFile.query(tx.db).where({ ...own, type: 'document' }));
  if (member.documentFront === null) return member;
  await recordEvent(tx, 'system', 'documentErased', member);
  const erased = { documentFront: null, documentBack: null, documentErasedAt: tx.now() };
  return changeMember(tx, member, erased);
}

const dueClocks = ({ db, now, config }: Scope) =>
  DocumentClock.query(db).where('startedAt', '<=', now() - config.identity.keepDocumentDays * DAY);

async function eraseIfDue(tx: Tx, memberId: number) {
  const member = await lockMemberIfAny(tx, { id: memberId });
  const stillDue = await dueClocks(tx).where({ memberId }).first();
  if (!member || !stillDue || (await isOnHold(tx, memberId))) return;
  // Back in the queue, the document is needed, and the next decision starts its clock again.
  if (isDecided(member)) await eraseDocument(tx, member);
  else await DocumentClock.query(tx.db).deleteById(memberId);
}

export const eraseDocuments = defineBatchedRoutine('documents.erase', HOUR, (app) =>
  forEachDue(app, dueClocks(app).whereNotIn('memberId', heldMemberIds(app)), eraseIfDue),
);
