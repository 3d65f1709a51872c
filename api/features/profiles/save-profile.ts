import type { Input } from '#shared/contracts/table.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import { changeMemberFiles } from '../media/file-use.ts';
import { changedFields, checkBirthDate, mergeDetails } from '../members/details.ts';
import type { Member } from '../members/model.ts';
import { isComplete } from '../members/standing.ts';
import { changeMember } from '../members/store.ts';
import { chooseFiles } from './choose-files.ts';

/** What a reviewer compared with the document. */
const IDENTITY_FIELDS = ['firstName', 'middleName', 'lastName', 'dateOfBirth', 'gender'].map(
  (field) => `personalDetails.${field}`,
);

export async function submitForReview(tx: Tx, member: Member, by: Actor = member) {
  await recordEvent(tx, by, 'submitted', member);
  return changeMember(tx, member, {
    status: 'PENDING',
    submittedAt: tx.now(),
    rejection: null,
    // The profile's review covers its photos.
    photosSubmittedAt: null,
  });
}

export async function saveProfile(tx: Tx, before: Member, input: Input<'/user/updateUser'>) {
  const { userDetails = {}, photoDetails = {} } = input;
  const given = [...Object.values(userDetails), ...Object.values(photoDetails)];
  if (given.every((value) => value === undefined)) throw invalidField('userDetails', 'required');
  checkBirthDate(tx, userDetails);

  const details = mergeDetails(before.details, userDetails);
  const files = await chooseFiles(tx, before, photoDetails);
  const { photos = before.photos, shownPhotos = before.shownPhotos } = files;
  const photosWait = before.status === 'ACTIVE' && photos.some((id) => !shownPhotos.includes(id));
  const photosSubmittedAt = photosWait ? (before.photosSubmittedAt ?? tx.now()) : null;
  const member = await changeMemberFiles(tx, before, { details, ...files, photosSubmittedAt });

  const fields = changedFields(before.details, details);
  const documentChanged =
    member.documentFront !== before.documentFront || member.documentBack !== before.documentBack;
  if (fields.length > 0) await recordEvent(tx, member, 'detailsEdited', member, { fields });
  if (files.photos) await recordEvent(tx, member, 'photosChanged', member);
  if (documentChanged) await recordEvent(tx, member, 'documentChanged', member);

  const needsReview = {
    none: isComplete(member),
    PENDING: false,
    ACTIVE: documentChanged || fields.some((field) => IDENTITY_FIELDS.includes(field)),
    REJECT: input.resubmit !== false,
  }[member.status ?? 'none'];
  return needsReview ? submitForReview(tx, member) : member;
}
