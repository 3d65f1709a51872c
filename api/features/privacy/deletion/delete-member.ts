import { insertMany } from '#api/platform/db/insert-many.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '#api/features/audit/record.ts';
import { announceToConnections } from '#api/features/relations/browsing/connections.ts';
import { leaveTraces } from '#api/features/review/flags/traces.ts';
import { leaveSignIn } from '#api/features/members/candidates.ts';
import { isOnHold } from '#api/features/members/legal-holds.ts';
import { eraseFiles } from '#api/features/media/file-use.ts';
import { HeldFile, StoredFile } from '#api/features/media/model.ts';
import type { Member } from '#api/features/members/model.ts';
import { sharesSignIn } from '#api/features/members/sign-in.ts';
import { ownData } from '../my-data/own-data.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { tellFamily } from '#api/features/notifications/tell-family.ts';
import { DecisionRow } from '#api/features/review/models.ts';
import { keepForOthers } from './kept-for-others.ts';
import { seal } from './sealed-record.ts';

interface Cause {
  note?: string | null;
  letter?: 'deleted' | 'removedUnpaid' | 'replacedByOffice';
}

/** The last step of a deletion or a merge. */
export async function deleteRow(tx: Tx, member: Member): Promise<void> {
  for (const { rules } of tx.tables) await rules.onDelete?.(tx, member.id);
  await leaveSignIn(tx, member);
  await member.$query(tx.db).delete();
}

/**
 * Their sign-ins, listing and the like go with the row. Payments stay, and for a time what others
 * need to report or block them. On hold, the account disappears just the same, but its pictures
 * stay and all its data is kept in the sealed record.
 */
export async function deleteMember(tx: Tx, by: Actor, member: Member, cause: Cause = {}) {
  const { note, letter = 'deleted' } = cause;
  const own = { memberId: member.id };
  const files = await StoredFile.query(tx.db).where(own);
  if (await isOnHold(tx, member.id)) {
    await seal(tx, member, await ownData(tx, member));
    const held = files.map(({ publicId, type }) => ({ ...own, publicId, type }));
    await insertMany(tx.db, HeldFile.tableName, held);
  } else {
    await seal(tx, member, undefined);
    await eraseFiles(tx, files);
  }
  await announceToConnections(tx, member);
  await keepForOthers(tx, member.id, tx.now());
  const decisions = await DecisionRow.query(tx.db).where(own);
  await leaveTraces(
    tx,
    member,
    decisions.flatMap(({ seen }) => seen?.details ?? []),
  );
  await deleteRow(tx, member);

  await recordEvent(tx, by, 'memberDeleted', member, { note: note ?? undefined });
  if (sharesSignIn(member)) await tellFamily(tx, member, 'candidateDeleted');
  else await tell(tx, member, { kind: letter });
}
