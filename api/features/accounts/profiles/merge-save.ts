import type { Input } from '#shared/contracts/table.ts';
import { mergeLists } from '#shared/domain/merge-edits.ts';
import { MAX_PHOTOS } from '#shared/domain/uploads.ts';
import { wholeGroups } from '#shared/profile/completeness.ts';
import type { Details } from '#shared/profile/details.ts';
import type { AnswerGroup } from '#shared/profile/fields.ts';
import { changedElsewhere, mergeOrRefuse } from '#api/platform/http/merge-or-refuse.ts';
import type { Tx } from '#api/platform/services.ts';
import { StoredFile } from '#api/features/media/model.ts';
import { fileIdOf, fileUrl } from '#api/features/members/file-url.ts';
import type { Member } from '#api/features/members/model.ts';
import { ownDetails } from '#api/features/members/waiting-changes.ts';
import { recomputeHoroscope } from './recompute-horoscope.ts';

type Save = Input<'/user/updateUser'>;
type Seen = NonNullable<Save['seen']>;
type PhotoDetails = NonNullable<Save['photoDetails']>;

/** /user/info gives the height in feet and any income in rupees, beside what is stored. */
function asStored(seen: NonNullable<Seen['userDetails']>) {
  const { basicDetails } = seen as { basicDetails?: Record<string, unknown> | null };
  const { heightCm, income, incomeText } = basicDetails ?? {};
  return {
    ...seen,
    basicDetails: { ...basicDetails, height: heightCm, income: incomeText ?? income },
  };
}

function mergeGroups(saved: Details, given: Details, seen: Seen['userDetails']): Details {
  if (!seen) return given;
  const groups = (Object.keys(given) as AnswerGroup[]).filter((name) => given[name] && saved[name]);
  // A field that is left out keeps its value, so only those that were sent take part.
  const sentOf = (details: Details) =>
    Object.fromEntries(
      groups.map((name) => {
        const sent: Record<string, unknown> = given[name] ?? {};
        const fields = Object.entries(details[name] ?? {});
        return [name, Object.fromEntries(fields.filter(([field]) => sent[field] !== undefined))];
      }),
    ) as Details;
  const versions = { seen: asStored(seen), mine: sentOf(given), theirs: sentOf(saved) };
  return { ...given, ...mergeOrRefuse(versions) };
}

function plainUrl(url: string): string {
  const id = fileIdOf(url);
  return id ? fileUrl(id) : url;
}

function mergePhotoList(member: Member, given: string[], seen: string[]): string[] {
  const theirs = member.photos.map(fileUrl);
  const photos = mergeLists({ seen: seen.map(plainUrl), mine: given.map(plainUrl), theirs });
  const emptied = photos.length === 0 && given.length > 0;
  if (emptied || photos.length > MAX_PHOTOS) throw changedElsewhere(['photoDetails.photos']);
  return photos;
}

/** A deleted photo stays deleted, whether or not the caller says what it had seen. */
async function mergePhotos(tx: Tx, member: Member, given: PhotoDetails, seen: Seen['photos']) {
  if (!given.photos && !given.profilePhoto) return given;
  const files = await StoredFile.query(tx.db)
    .where({ memberId: member.id })
    .whereNotNull('droppedAt')
    // One that staff removed is refused later, with the reason.
    .whereNull('removedAt');
  const isDeleted = (url: string) => files.some(({ publicId }) => publicId === fileIdOf(url));

  const listed = given.photos && seen ? mergePhotoList(member, given.photos, seen) : given.photos;
  const photos = listed?.filter((url) => !isDeleted(url));
  const onlyDeleted = listed?.length && !photos?.length;
  const { profilePhoto: main } = given;
  return {
    ...given,
    photos: onlyDeleted ? undefined : photos,
    profilePhoto: main && !isDeleted(main) ? main : null,
  };
}

/** Removes from a save whatever would overwrite a change made since its sender read the profile. */
export async function mergeSave(tx: Tx, member: Member, { seen, ...save }: Save): Promise<Save> {
  const { userDetails, photoDetails } = save;
  const saved = wholeGroups(ownDetails(member));
  return {
    ...save,
    userDetails:
      userDetails && recomputeHoroscope(saved, mergeGroups(saved, userDetails, seen?.userDetails)),
    photoDetails: photoDetails && (await mergePhotos(tx, member, photoDetails, seen?.photos)),
  };
}
