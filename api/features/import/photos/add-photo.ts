import type { Output } from '#shared/contracts/table.ts';
import { PHOTO_LIMITS } from '#shared/domain/photo-folder.ts';
import { MAX_PHOTOS } from '#shared/domain/uploads.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Services } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '../../audit/record.ts';
import { changeMemberFiles } from '../../media/file-use.ts';
import { storeUpload } from '../../media/upload.ts';
import type { Member } from '../../members/model.ts';
import { isOfficeRun } from '../../members/office-run.ts';
import { namedMember, withMember } from '../../members/store.ts';
import { indexPictures } from '../../review/flags/index-pictures.ts';
import { digestOf, formsOf } from './photo-names.ts';

/**
 * The files that a member has been given, by name and size and by content. The rows outlast the
 * photo, so that bringing the folder again does not put back one that staff removed.
 */
export const ImportedPhoto: Table<{ memberId: number; digest: string }> = defineTable(
  'imported_photos',
  {
    key: ['memberId', 'digest'],
    cascade: ['memberId'],
    movedByMerge: ['memberId'],
    noDownload: 'The pictures themselves are put beside data.json',
  },
);

/** Known without reading the file, so a second run passes over it at once. */
export const sourceDigest = (path: string, size: number) =>
  digestOf(`${size} ${formsOf(path).name}`);

export function obstacleFor(member: Member) {
  if (!isOfficeRun(member)) return 'ownAccount';
  return member.photos.length >= MAX_PHOTOS ? 'full' : undefined;
}

async function whyNot({ db }: Scope, member: Member, digests: string[]) {
  const given = ImportedPhoto.query(db).where({ memberId: member.id }).whereIn('digest', digests);
  return (await given.first()) ? 'already' : obstacleFor(member);
}

interface Photo {
  userId: string;
  /** Of the file in the folder. `bytes` may be a smaller copy. */
  path: string;
  size: number;
  bytes: Buffer;
}

export async function addPhoto(
  app: Services,
  by: Actor,
  { userId, path, size, bytes }: Photo,
): Promise<Output<'/admin/import/photos/add'>['outcome']> {
  const digests = [sourceDigest(path, size), digestOf(bytes)];
  const member = await namedMember(app, userId);
  const obstacle = await whyNot(app, member, digests);
  if (obstacle) return obstacle;

  const mostBytes = PHOTO_LIMITS.megabytes * 2 ** 20;
  const { publicId } = await storeUpload(app, member, { type: 'profilePhoto', bytes, mostBytes });
  return withMember(app, member, async (tx, locked) => {
    // Another run may have brought it while it was decoded.
    const late = await whyNot(tx, locked, digests);
    if (late) return late;
    const { id: memberId, photos, shownPhotos, status } = locked;
    await ImportedPhoto.knexTable(tx.db).insert(digests.map((digest) => ({ memberId, digest })));
    await changeMemberFiles(tx, locked, {
      photos: [...photos, publicId],
      shownPhotos: status === 'ACTIVE' ? [...shownPhotos, publicId] : shownPhotos,
    });
    await recordEvent(tx, by, 'photoImported', locked);
    await indexPictures.enqueue(tx, memberId);
    return 'added';
  });
}
