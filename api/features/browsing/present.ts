import type { Profile } from '#shared/contracts/records/profile.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { CARD_FIELDS, PAGE_FIELDS, SUMMARY_FIELDS } from '#shared/domain/shown-fields.ts';
import type { Scope } from '#api/platform/services.ts';
import { presentChecks } from '../members/checks.ts';
import { ageOf } from '../members/details.ts';
import { fileUrl } from '../members/file-url.ts';
import type { Member } from '../members/model.ts';
import { presentShownDetails } from '../members/present-details.ts';
import { dealingsOf } from './dealings.ts';
import { contactAccessOf, standingOf } from './interest-standing.ts';
import { photoAccessOf, photosOnShow } from './photo-access.ts';
import type { ShownMember } from './shown-member.ts';

export function presentPhotos(fileIds: string[]): Profile['photoDetails'] {
  const photos = fileIds.map(fileUrl);
  return photos[0] ? { profilePhoto: photos[0], photos } : null;
}

/** `members` must have come through `visibility.ts`. */
export async function presentProfiles(
  scope: Scope,
  viewer: Member,
  members: ShownMember[],
  place: 'list' | 'page' = 'list',
): Promise<Profile[]> {
  if (members.length === 0) return [];
  const now = scope.now();
  const dealingsWith = await dealingsOf(scope, viewer, members);
  const fieldsOnceApproved = place === 'page' ? PAGE_FIELDS : CARD_FIELDS;

  return members.map((member) => {
    const dealings = dealingsWith(member);
    const photoAccess = photoAccessOf(viewer, member, dealings, now);
    const fields = photoAccess === 'afterApproval' ? SUMMARY_FIELDS : fieldsOnceApproved;
    const photos = photosOnShow(member).slice(0, place === 'page' ? undefined : 1);
    const interest = standingOf(viewer, dealings, now);
    return {
      id: member.publicId,
      _id: member.publicId,
      profileNumber: profileNumber(member.id),
      status: 'ACTIVE',
      age: ageOf(member.details, now) ?? 0,
      userDetails: presentShownDetails(member.details, fields),
      photoDetails: photoAccess === 'open' ? presentPhotos(photos) : null,
      photoAccess,
      favourite: dealings.favourite !== undefined,
      checks: presentChecks(member),
      interest,
      contactAccess: contactAccessOf(member, interest),
    };
  });
}
