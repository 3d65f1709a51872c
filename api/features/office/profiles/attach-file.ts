import { mayApprove } from '#shared/domain/staff.ts';
import { MAX_PHOTOS, type DocumentType, type UploadType } from '#shared/domain/uploads.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { submitForReview } from '#api/features/accounts/profiles/save-profile.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { startDocumentClock } from '#api/features/media/erase-document.ts';
import { changeMemberFiles } from '#api/features/media/file-use.ts';
import { documentSeenOf } from '#api/features/members/checks.ts';
import type { Member } from '#api/features/members/model.ts';
import { withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { indexPictures } from '#api/features/review/flags/index-pictures.ts';
import { settleStatus } from './settle-status.ts';

interface Placing {
  type: UploadType;
  documentType?: DocumentType | null;
  /** Whether it is the back of the document. */
  back?: boolean;
  /** Whether the photo goes ahead of the others. */
  main?: boolean;
}

type Attachment = Placing & { fileId: string };

/** Asked before the file is decoded too, so that a refusal is quick. */
export function requirePlaceFor(member: Member, { type, back }: Placing): void {
  if (type === 'profilePhoto' && member.photos.length >= MAX_PHOTOS) {
    throw invalidField('file', (t) => t('api-errors:photosFull', { most: MAX_PHOTOS }));
  }
  if (type === 'document' && back && member.documentFront === null) {
    throw invalidField('side', (t) => t('api-errors:frontFirst'));
  }
}

async function attachPhoto(tx: Tx, by: Staff, before: Member, { fileId, main }: Attachment) {
  const placed = (ids: string[]) => (main ? [fileId, ...ids] : [...ids, fileId]);
  const showsAtOnce = before.status === 'ACTIVE' && mayApprove(by.role);
  const change = {
    photos: placed(before.photos),
    shownPhotos: showsAtOnce ? placed(before.shownPhotos) : before.shownPhotos,
    photoRejection: null,
  };
  await recordEvent(tx, by, 'photosChanged', before);
  return changeMemberFiles(tx, before, withQueuePlace(before, change, tx.now()));
}

async function attachDocument(tx: Tx, by: Staff, before: Member, given: Attachment) {
  const { fileId, back, documentType = null } = given;
  const sides = back
    ? { documentBack: fileId }
    : { documentFront: fileId, documentBack: null, documentType };
  const member = await changeMemberFiles(tx, before, {
    ...sides,
    documentErasedAt: null,
    // An original that staff saw stays seen. A pass was of the document that this one replaces.
    verification: documentSeenOf(before) ? before.verification : null,
  });
  await recordEvent(tx, by, 'documentChanged', member);
  await startDocumentClock(tx, member);
  return member.status === 'ACTIVE' ? submitForReview(tx, member, by) : member;
}

/** Puts a file from `storeUpload` on the profile of `before`, who must be locked. */
export async function attachFile(tx: Tx, by: Staff, before: Member, given: Attachment) {
  requirePlaceFor(before, given);
  const attach = given.type === 'profilePhoto' ? attachPhoto : attachDocument;
  const member = await attach(tx, by, before, given);
  await indexPictures.enqueue(tx, member.id);
  return settleStatus(tx, by, member);
}
