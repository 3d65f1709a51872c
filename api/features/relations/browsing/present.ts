import type { Profile, Relationship } from '#shared/contracts/records/profile.ts';
import { shapeOf } from '#shared/contracts/schema/input.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { memoize } from '#shared/domain/memoize.ts';
import { placeIn } from '#shared/domain/places/gazetteer.ts';
import type { Scope } from '#api/platform/services.ts';
import { presentChecks } from '#api/features/members/checks.ts';
import { detailsForMembers } from '#api/features/members/contact-finder.ts';
import { ageOf } from '#api/features/members/details.ts';
import { fileUrl } from '#api/features/members/file-url.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { presentOwnAnswers, presentShownDetails } from '#api/features/members/present-details.ts';
import { interactionsWith } from './interactions.ts';
import { contactAccessOf, interestStatusOf } from './interest-status.ts';
import { photoAccessOf, visiblePhotos } from './photo-access.ts';
import { readShown, type Shown } from './shown-member.ts';

export function presentPhotos(fileIds: string[]): Profile['photoDetails'] {
  const photos = fileIds.map(fileUrl);
  return photos[0] ? { profilePhoto: photos[0], photos } : null;
}

const cityNamesOf = memoize((city) => shapeOf(LANGUAGES, (language) => placeIn(language, city)));

type Place = 'card' | 'page';

/** The member must have come through `visibility.ts`. */
export function presentProfile(
  scope: Scope,
  viewer: Member,
  { member, interactions }: Shown,
  place: Place = 'card',
): Profile {
  const now = scope.now();
  const photoAccess = photoAccessOf(viewer, member, interactions, now);
  const view = photoAccess === 'afterApproval' ? 'summary' : place;
  const photos = visiblePhotos(member).slice(0, place === 'page' ? undefined : 1);
  const interest = interestStatusOf(viewer, interactions, now);
  const userDetails = presentShownDetails(detailsForMembers(member), view);
  return {
    id: member.publicId,
    _id: member.publicId,
    profileNumber: profileNumber(member.id),
    status: 'ACTIVE',
    age: ageOf(member.details, now) ?? 0,
    userDetails,
    cityNames: cityNamesOf(userDetails.addressDetails.city ?? ''),
    photoDetails: photoAccess === 'open' ? presentPhotos(photos) : null,
    photoAccess,
    favourite: interactions.favouriteSince !== null,
    notInterested: interactions.dismissedAt !== null,
    checks: presentChecks(member),
    interest,
    officeRun: isOfficeRun(member),
    contactAccess: contactAccessOf(member, interest),
  };
}

export function presentRelationship(scope: Scope, viewer: Member, shown: Shown): Relationship {
  const card = presentProfile(scope, viewer, shown);
  const { id, favourite, notInterested, interest, contactAccess, photoAccess, photoDetails } = card;
  return { id, favourite, notInterested, interest, contactAccess, photoAccess, photoDetails };
}

/** For a member who has been read already. */
export async function profileOf(scope: Scope, viewer: Member, member: Member, place?: Place) {
  const interactions = await interactionsWith(scope, viewer, member);
  const profile = presentProfile(scope, viewer, { member, interactions }, place);
  if (place === 'page' && profile.photoAccess !== 'afterApproval') {
    profile.userDetails.ownFields = await presentOwnAnswers(scope, detailsForMembers(member));
  }
  return profile;
}

/** `ids` must be visible to the viewer. Anyone who has just been deleted is left out. */
export async function profilesById(scope: Scope, viewer: Member, ids: number[]) {
  const shown = await readShown(scope, viewer, ids);
  return new Map(shown.map((each) => [each.member.id, presentProfile(scope, viewer, each)]));
}
