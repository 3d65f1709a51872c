import type { Input } from '#shared/contracts/table.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '#api/features/audit/record.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { indexPictures } from '#api/features/review/flags/index-pictures.ts';
import { changeMemberFiles } from '#api/features/media/file-use.ts';
import { missingParts } from '#api/features/members/checks.ts';
import {
  alteredFields,
  changedFields,
  checkBirthDate,
  mergeDetails,
} from '#api/features/members/details.ts';
import type { Member } from '#api/features/members/model.ts';
import { withOwnAnswersChecked } from '#api/features/members/own-answers.ts';
import { isComplete } from '#api/features/members/eligibility.ts';
import { changeMember } from '#api/features/members/store.ts';
import { ownDetails, splitDetails, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { checkMusts } from '#api/features/members/wishes.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { startDocumentClock } from '#api/features/media/erase-document.ts';
import { touchesIdentity } from '#api/features/review/verification.ts';
import { chooseFiles } from './choose-files.ts';
import { wholeGroups } from '#shared/profile/completeness.ts';

export async function submitForReview(tx: Tx, member: Member, by: Actor = member) {
  await recordEvent(tx, by, 'submitted', member);
  return changeMember(tx, member, {
    status: 'PENDING',
    submittedAt: tx.now(),
    rejection: null,
    // The profile's review covers its photos and changes.
    photosSubmittedAt: null,
  });
}

export function resubmit(tx: Tx, member: Member): Promise<Member> {
  const [part] = missingParts(member);
  if (!part) return submitForReview(tx, member);
  throw new ApiError('PROFILE_INCOMPLETE', { message: (t) => t(`api-errors:uploadFirst.${part}`) });
}

/** A first review needs a photo, so without one the profile is incomplete again. */
export async function leaveQueueIfPhotoless(tx: Tx, member: Member): Promise<Member> {
  if (member.status !== 'PENDING' || !missingParts(member).includes('photo')) return member;
  return changeMember(tx, member, { status: null, submittedAt: null });
}

/** The profile is incomplete again, a state that every client knows how to lead a member out of. */
async function askForDocument(tx: Tx, member: Member) {
  await tell(tx, member, { kind: 'documentNeeded' });
  return changeMember(tx, member, {
    status: null,
    submittedAt: null,
    rejection: null,
    photosSubmittedAt: null,
    documentErasedAt: null,
  });
}

export async function saveProfile(tx: Tx, before: Member, input: Input<'/user/updateUser'>) {
  const { userDetails = {}, photoDetails = {} } = input;
  const given = [...Object.values(userDetails), ...Object.values(photoDetails)];
  if (given.every((value) => value === undefined)) throw invalidField('userDetails', 'required');
  checkBirthDate(tx, userDetails);

  const answers = await withOwnAnswersChecked(tx, before.details, userDetails);
  const details = mergeDetails(ownDetails(before), answers);
  if (userDetails.partnerpreferences) checkMusts(details);
  const files = await chooseFiles(tx, before, photoDetails);
  const fields = changedFields(ownDetails(before), details);
  // The office may have listed them without a surname, which their own form then asks for.
  const fillsGaps = !wholeGroups(before.details).personalDetails;
  const identityChanged = touchesIdentity(
    fillsGaps ? alteredFields(before.details, fields) : fields,
  );
  const documentChanged =
    files.documentFront !== before.documentFront || files.documentBack !== before.documentBack;
  const change = {
    ...splitDetails(before, details),
    ...files,
    ...((identityChanged || documentChanged) && { verification: null }),
    ...(files.documentFront && { documentErasedAt: null }),
  };
  const member = await changeMemberFiles(tx, before, withQueuePlace(before, change, tx.now()));

  if (fields.length > 0) {
    await recordEvent(tx, member, 'detailsEdited', member, { fields });
    await indexDetails(tx, member);
  }
  if (files.photos) await recordEvent(tx, member, 'photosChanged', member);
  if (documentChanged) {
    await recordEvent(tx, member, 'documentChanged', member);
    await startDocumentClock(tx, member);
  }
  if (files.photos || documentChanged) await indexPictures.enqueue(tx, member.id);

  if (identityChanged && member.documentErasedAt !== null) return askForDocument(tx, member);
  const needsReview = {
    none: isComplete(member),
    PENDING: false,
    ACTIVE: documentChanged || identityChanged,
    REJECT: input.resubmit !== false && missingParts(member).length === 0,
  }[member.status ?? 'none'];
  return needsReview ? submitForReview(tx, member) : leaveQueueIfPhotoless(tx, member);
}
