import { isDeepStrictEqual } from 'node:util';
import type { Input } from '#shared/contracts/table.ts';
import type { UploadType } from '#shared/domain/uploads.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { StoredFile } from '#api/features/media/model.ts';
import { fileIdOf } from '#api/features/members/file-url.ts';
import type { Member } from '#api/features/members/model.ts';
import type { MemberChange } from '#api/features/members/store.ts';

type PhotoDetails = NonNullable<Input<'/user/updateUser'>['photoDetails']>;
type OwnFile = (field: keyof PhotoDetails, url: string, type: UploadType) => string;

function choosePhotos(member: Member, given: PhotoDetails, ownFile: OwnFile): MemberChange {
  const listed = given.photos?.map((url) => ownFile('photos', url, 'profilePhoto'));
  const main = given.profilePhoto && ownFile('profilePhoto', given.profilePhoto, 'profilePhoto');
  if (main && listed && !listed.includes(main)) {
    throw invalidField('photoDetails.profilePhoto', 'invalid');
  }
  const others = listed ?? member.photos.slice(main && !member.photos.includes(main) ? 1 : 0);
  const photos = [...new Set(main ? [main, ...others] : others)];
  if (isDeepStrictEqual(photos, member.photos)) return {};

  // A removed photo goes at once. The main one stays up only while a new one waits in its place.
  const stillShown = photos.filter((id) => member.shownPhotos.includes(id));
  const mainIsReplaced = stillShown.length === 0 || (!listed && stillShown[0] !== photos[0]);
  const addsOne = photos.some((id) => !member.photos.includes(id));
  const standIn = member.shownPhotos
    .slice(0, mainIsReplaced && photos.length > 0 ? 1 : 0)
    .filter((id) => addsOne || !member.photos.includes(id));
  const shownPhotos = [...new Set([...standIn, ...stillShown])];
  return { photos, shownPhotos, photoRejection: null };
}

function chooseDocument(member: Member, given: PhotoDetails, ownFile: OwnFile): MemberChange {
  const { adharCard, adharCardBack } = given;
  const documentFront = adharCard
    ? ownFile('adharCard', adharCard, 'document')
    : member.documentFront;
  const kept = documentFront === member.documentFront ? member : undefined;
  const givenBack = adharCardBack && ownFile('adharCardBack', adharCardBack, 'document');
  // The front is what gets checked, so a back cannot stand in for an erased document.
  if (givenBack && !documentFront && member.documentErasedAt !== null) {
    throw invalidField('photoDetails.adharCard', 'required');
  }
  return {
    documentFront,
    documentBack: givenBack === undefined ? (kept?.documentBack ?? null) : givenBack,
    documentType: given.documentType ?? kept?.documentType ?? null,
  };
}

/** Turns addresses into the member's own files. Anyone else's, or one of another type, is refused. */
export async function chooseFiles(tx: Tx, member: Member, given: PhotoDetails) {
  const files = await StoredFile.query(tx.db).where({ memberId: member.id });
  const ownFile: OwnFile = (field, url, type) => {
    const file = files.find(({ publicId }) => publicId === fileIdOf(url));
    if (file?.removedAt) {
      throw invalidField(`photoDetails.${field}`, (t) => t('api-errors:photoRemoved'));
    }
    if (file?.type === type) return file.publicId;
    throw invalidField(`photoDetails.${field}`, (t) => t('api-errors:notYourUpload'));
  };
  return { ...choosePhotos(member, given, ownFile), ...chooseDocument(member, given, ownFile) };
}
