import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { indexPictures } from '#api/features/review/flags/index-pictures.ts';
import { changeMemberFiles } from '#api/features/media/file-use.ts';
import { StoredFile } from '#api/features/media/model.ts';
import { fileIdOf } from '#api/features/members/file-url.ts';
import type { Member } from '#api/features/members/model.ts';
import { withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { leaveQueueIfPhotoless } from './save-profile.ts';

async function ownPhoto(tx: Tx, { id: memberId }: Member, url: string) {
  const photo = { memberId, publicId: found(fileIdOf(url)), type: 'profilePhoto' };
  return found(await StoredFile.query(tx.db).findOne(photo));
}

const isOnProfile = ({ photos, shownPhotos }: Member, { publicId }: StoredFile) =>
  photos.includes(publicId) || shownPhotos.includes(publicId);

async function takeDown(tx: Tx, before: Member, { publicId }: StoredFile): Promise<Member> {
  const photos = before.photos.filter((id) => id !== publicId);
  const shownPhotos = before.shownPhotos.filter((id) => id !== publicId);
  // If no new photo waits for review, the old main photo, still shown, goes back in the list.
  const change = { photos: photos.length > 0 ? photos : shownPhotos, shownPhotos };
  const member = await changeMemberFiles(tx, before, withQueuePlace(before, change, tx.now()));
  await indexPictures.enqueue(tx, member.id);
  return leaveQueueIfPhotoless(tx, member);
}

export async function removeOwnPhoto(tx: Tx, member: Member, url: string): Promise<Member> {
  const photo = await ownPhoto(tx, member, url);
  if (!isOnProfile(member, photo)) return member;
  await recordEvent(tx, member, 'photosChanged', member);
  return takeDown(tx, member, photo);
}

/** Also works on a photo that the member has just removed, so that they cannot add it again. */
export async function removePhoto(tx: Tx, by: Staff, before: Member, url: string, note: string) {
  const photo = await ownPhoto(tx, before, url);
  if (photo.removedAt) return before;
  await photo.$query(tx.db).patch({ removedAt: tx.now() });
  await recordEvent(tx, by, 'photoRemoved', before, { note });
  await tell(tx, before, { kind: 'photoRemoved', note });
  return takeDown(tx, before, photo);
}
