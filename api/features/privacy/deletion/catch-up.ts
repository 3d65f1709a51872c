import { HOUR } from '#shared/domain/calendar.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Tx } from '#api/platform/services.ts';
import { DeletedMember } from '#api/features/members/deleted.ts';
import { Trace } from '#api/features/review/flags/tables.ts';
import { leaveTraces } from '#api/features/review/flags/traces.ts';
import { keepForOthers } from './kept-for-others.ts';
import { lockSealed, unseal } from './sealed-record.ts';

const BATCH = 50;

async function catchUpOn(tx: Tx, memberId: number) {
  const row = await lockSealed(tx, memberId);
  if (row?.publicId !== null) return;
  await DeletedMember.query(tx.db).where({ memberId }).patch({ publicId: newPublicId() });
  await keepForOthers(tx, memberId, row.deletedAt);
  await Trace.query(tx.db).where({ memberId }).delete();
  await leaveTraces(tx, { ...unseal(tx, row).kept, id: memberId });
}

/**
 * For accounts that an earlier version deleted. Their messages and the blocks against them are
 * gone, but the sealed record says who they were, and the log whose contact details they opened.
 */
export const catchUpOnDeleted = defineBatchedRoutine(
  'members.catchUpOnDeleted',
  HOUR,
  async (app) => {
    const due = await DeletedMember.query(app.db)
      .whereNull('publicId')
      .orderBy('memberId')
      .limit(BATCH)
      .pluck('memberId');
    for (const memberId of due) await transact(app, (tx) => catchUpOn(tx, memberId));
    return due.length === BATCH;
  },
);
