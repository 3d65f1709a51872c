import type { Input } from '#shared/contracts/table.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { fileIdOf } from '../members/file-url.ts';
import type { Member, Rejection } from '../members/model.ts';
import type { MemberChange } from '../members/store.ts';
import { changesWhere, waitingFields, waitingPhotos } from '../members/waiting-changes.ts';
import type { Event } from '../notifications/events.ts';
import { finishDecision, publishApproved } from './finish.ts';
import { applyUndoably, earlierReceipt } from './undo.ts';

type Ruling = Input<'/admin/review/photos'>;

interface Judged<Passed> {
  passed: Passed;
  /** Takes away what was refused. */
  change: MemberChange;
  event?: Event;
}

async function judgePhotos(
  tx: Tx,
  by: Staff,
  member: Member,
  ruling: Ruling,
): Promise<Judged<string[]>> {
  const waiting = waitingPhotos(member);
  const refused = new Set(ruling.reject?.map(fileIdOf));
  const passed = waiting.filter((id) => !refused.has(id));
  if (passed.length + refused.size !== waiting.length) throw invalidField('reject', 'invalid');
  if (waiting.length === 0) return { passed, change: {} };

  const accepted = member.photos.filter((id) => !refused.has(id));
  // If the new main photo is turned down, the one that it was to replace stays.
  const standIn = refused.has(member.photos[0])
    ? member.shownPhotos.filter((id) => !member.photos.includes(id))
    : [];
  const rejection: Rejection | null =
    refused.size > 0
      ? { reason: ruling.reason ?? 'unsuitablePhoto', note: ruling.note ?? null }
      : null;
  await recordEvent(tx, by, 'photosDecided', member, {
    count: refused.size,
    reason: rejection?.reason,
    note: rejection?.note ?? undefined,
  });
  return {
    passed,
    change: { photos: [...standIn, ...accepted], photoRejection: rejection },
    event: rejection
      ? { kind: 'photosRejected', rejection }
      : { kind: 'photosApproved', photos: passed },
  };
}

async function judgeFields(
  tx: Tx,
  by: Staff,
  member: Member,
  ruling: Ruling,
): Promise<Judged<Member['waitingChanges']>> {
  const waiting = waitingFields(member);
  const refused = waiting.filter((field) => ruling.rejectChanges?.includes(field));
  if (refused.length !== new Set(ruling.rejectChanges).size) {
    throw invalidField('rejectChanges', 'invalid');
  }
  const passed = changesWhere(member.waitingChanges, (field) => !refused.includes(field));
  if (waiting.length === 0) return { passed, change: {} };

  const rejection = refused.length > 0 ? { fields: refused, note: ruling.note ?? null } : null;
  await recordEvent(tx, by, 'changesDecided', member, {
    fields: waiting,
    count: refused.length,
    note: rejection?.note ?? undefined,
  });
  return {
    passed,
    change: { waitingChanges: passed, changeRejection: rejection },
    event: rejection
      ? { kind: 'changesRejected', rejection }
      : { kind: 'changesApproved', changes: passed ?? {} },
  };
}

/** Decides an approved member's new photos and reviewed fields, which wait in one queue. */
export async function decideChanges(tx: Tx, by: Staff, before: Member, ruling: Ruling) {
  const earlier = await earlierReceipt(tx, by, before, ruling.clientId);
  if (earlier) return earlier;
  if (ruling.version !== before.version) throw new ApiError('STALE_VERSION');
  if (before.photosSubmittedAt === null) throw new ApiError('DECISION_NOT_ALLOWED');

  const member = await finishDecision(tx, before);
  const photos = await judgePhotos(tx, by, member, ruling);
  const fields = await judgeFields(tx, by, member, ruling);
  const change = { ...photos.change, ...fields.change, photosSubmittedAt: null };
  const passed = { photos: photos.passed, changes: fields.passed };
  const isHeld = ruling.hold && (passed.photos.length > 0 || passed.changes !== null);
  return applyUndoably(tx, by, member, {
    change: isHeld
      ? change
      : { ...change, ...publishApproved(member.$clone().$set(change), passed) },
    deferred: {
      held: isHeld ? passed : undefined,
      events: [photos.event, fields.event].filter((event) => event !== undefined),
    },
    clientId: ruling.clientId,
  });
}
