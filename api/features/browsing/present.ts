import type { Profile } from '#shared/contracts/records/profile.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { CARD_FIELDS, PAGE_FIELDS, SUMMARY_FIELDS } from '#shared/domain/shown-fields.ts';
import type { Scope } from '#api/platform/services.ts';
import { presentChecks } from '../members/checks.ts';
import { ageOf } from '../members/details.ts';
import { fileUrl } from '../members/file-url.ts';
import type { Member } from '../members/model.ts';
import { presentShownDetails } from '../members/present-details.ts';
import { contactAccessOf, interestStandings } from './interest-standing.ts';
import { favourites } from './pairs.ts';
import { photoAccessOf, photosOnShow } from './photo-access.ts';

export function presentPhotos(fileIds: string[]): Profile['photoDetails'] {
  const photos = fileIds.map(fileUrl);
  return photos[0] ? { profilePhoto: photos[0], photos } : null;
}

/** `members` must have come through `visibility.ts`. */
export async function presentProfiles(
  scope: Scope,
  viewer: Member,
  members: Member[],
  place: 'list' | 'page' = 'list',
): Promise<Profile[]> {
  if (members.length === 0) return [];
  const interestWith = await interestStandings(scope, viewer, members);
  const accessTo = await photoAccessOf(scope, viewer, members, interestWith);
  const kept = await favourites(scope)
    .where({ byId: viewer.id })
    .whereIn(
      'memberId',
      members.map(({ id }) => id),
    )
    .pluck('memberId');
  const fieldsOnceApproved = place === 'page' ? PAGE_FIELDS : CARD_FIELDS;

  return members.map((member) => {
    const photoAccess = accessTo(member);
    const fields = photoAccess === 'afterApproval' ? SUMMARY_FIELDS : fieldsOnceApproved;
    const photos = photosOnShow(member).slice(0, place === 'page' ? undefined : 1);
    const interest = interestWith(member);
    return {
      id: member.publicId,
      _id: member.publicId,
      profileNumber: profileNumber(member.id),
      status: 'ACTIVE',
      age: ageOf(member.details, scope.now()) ?? 0,
      userDetails: presentShownDetails(member.details, fields),
      photoDetails: photoAccess === 'open' ? presentPhotos(photos) : null,
      photoAccess,
      favourite: kept.includes(member.id),
      checks: presentChecks(member),
      interest,
      contactAccess: contactAccessOf(member, interest),
    };
  });
}
