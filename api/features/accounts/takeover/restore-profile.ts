import { isDeepStrictEqual } from 'node:util';
import { isOpenTo } from '#shared/domain/plans.ts';
import type { Tx } from '#api/platform/services.ts';
import { changeMemberFiles } from '#api/features/media/file-use.ts';
import { StoredFile } from '#api/features/media/model.ts';
import type { SavedProfile } from '#api/features/members/confirmations.ts';
import type { Member } from '#api/features/members/model.ts';
import type { MemberChange } from '#api/features/members/store.ts';
import { changesWhere, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { finishDecision } from '#api/features/review/finish.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { indexPictures } from '#api/features/review/flags/index-pictures.ts';

const REVIEWED = ['details', 'waitingChanges', 'photos', 'documentFront', 'documentBack'] as const;

/** A pause or a withdrawn consent stands, whether it is from before or since. */
const settings = (member: Member, saved: SavedProfile): MemberChange => ({
  language: saved.language,
  lookingFor: saved.lookingFor,
  photoVisibility: saved.photoVisibility,
  contactVisibility: saved.contactVisibility,
  viewsHiddenAt: saved.viewsHiddenAt,
  digest: saved.digest,
  newsChannel: saved.newsChannel,
  pausedAt: member.pausedAt ?? saved.pausedAt,
  withheldAt: member.withheldAt ?? saved.withheldAt,
});

/** A rejection stands, and so does the removal of a file by staff or by its age. */
async function reviewedParts(tx: Tx, member: Member, saved: SavedProfile): Promise<MemberChange> {
  const files = StoredFile.query(tx.db).where({ memberId: member.id, removedAt: null });
  const fileIds = await files.pluck('publicId');
  const isKept = (id: string | null) => id === null || fileIds.includes(id);
  const { status, submittedAt, rejection } = member.status === 'REJECT' ? member : saved;
  const { plan } = member;
  return {
    ...saved,
    status,
    submittedAt,
    rejection,
    photos: saved.photos.filter(isKept),
    shownPhotos: saved.shownPhotos.filter(isKept),
    ...(![saved.documentFront, saved.documentBack].every(isKept) && {
      documentFront: null,
      documentBack: null,
      documentErasedAt: tx.now(),
    }),
    waitingChanges: changesWhere(
      { ...saved.waitingChanges, mobileNumber: member.waitingChanges?.mobileNumber },
      () => true,
    ),
    // A plan that was taken under a false gender must not keep the true one from coming back.
    plan: plan && isOpenTo(plan, saved.details.personalDetails?.gender) ? plan : null,
  };
}

/** Undoes what a holder did to the locked profile. If they edited nothing, any review since stands. */
export async function restoreProfile(tx: Tx, before: Member, saved: SavedProfile) {
  const current = await finishDecision(tx, before);
  const wasEdited = REVIEWED.some((column) => !isDeepStrictEqual(current[column], saved[column]));
  const change = {
    ...(wasEdited && (await reviewedParts(tx, current, saved))),
    ...settings(current, saved),
  };
  const member = await changeMemberFiles(tx, current, withQueuePlace(current, change, tx.now()));
  await indexDetails(tx, member);
  await indexPictures.enqueue(tx, member.id);
  return member;
}
