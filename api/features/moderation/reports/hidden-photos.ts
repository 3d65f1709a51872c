import { DAY } from '#shared/domain/calendar.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { URGENCY } from '#shared/domain/reports.ts';
import { tryToSpend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { changeMemberFiles } from '#api/features/media/file-use.ts';
import { StoredFile } from '#api/features/media/model.ts';
import type { Member } from '#api/features/members/model.ts';
import { changeMember } from '#api/features/members/store.ts';
import { withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { ReportRow } from './model.ts';

/** Past this a report keeps its short deadline, but hides nothing. */
const HIDINGS: Limit = { name: 'hidePhotos', most: 3, per: DAY };

const hidingReports = ({ db }: Scope, member: Member) =>
  ReportRow.query(db).where({ memberId: member.id }).whereNotNull('hidPhotosAt');

/** An approved member can do this to any one member only once. `member` must be locked. */
export async function hidePhotosIfUrgent(tx: Tx, report: ReportRow, by: Member, member: Member) {
  if (URGENCY[report.category] !== 'urgent' || memberState(by, tx.now()) !== 'active') return;
  if (await hidingReports(tx, member).findOne({ reporterId: by.id })) return;
  if ((await tryToSpend(tx, HIDINGS, by.id)) > 0) return;

  await report.$query(tx.db).patch({ hidPhotosAt: tx.now() });
  if (member.photosHiddenAt !== null) return;
  await changeMember(tx, member, { photosHiddenAt: tx.now() });
  await recordEvent(tx, 'system', 'photosHidden', member);
  await tell(tx, member, { kind: 'photosHidden' });
}

/** Once staff have closed every report that hid them. `member` must be locked. */
export async function restorePhotos(tx: Tx, by: Staff, member: Member) {
  if (member.photosHiddenAt === null) return;
  if (await hidingReports(tx, member).findOne({ closedAt: null })) return;
  await changeMember(tx, member, { photosHiddenAt: null });
  await recordEvent(tx, by, 'photosRestored', member);
  await tell(tx, member, { kind: 'photosRestored' });
}

/**
 * An obscene-photo report was upheld. Unless staff have removed a photo since it was made, the
 * one in question is still there, so none shows again before a reviewer has judged each.
 */
export async function returnPhotosToReview(tx: Tx, by: Staff, member: Member, report: ReportRow) {
  const removed = StoredFile.query(tx.db).where('removedAt', '>=', report.createdAt);
  if (member.shownPhotos.length === 0 || (await removed.findOne({ memberId: member.id }))) return;
  await changeMemberFiles(tx, member, withQueuePlace(member, { shownPhotos: [] }, tx.now()));
  await recordEvent(tx, by, 'photosSentBack', member);
}
