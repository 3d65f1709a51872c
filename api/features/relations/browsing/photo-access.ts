import type { PhotoAccess } from '#shared/contracts/records/profile.ts';
import { memberState } from '#shared/domain/member-state.ts';
import type { Scope } from '#api/platform/services.ts';
import type { ShownMember } from '#api/features/members/card-details.ts';
import type { Member } from '#api/features/members/model.ts';
import { gendersSeenBy, isListed } from '#api/features/members/eligibility.ts';
import { openConversations } from './connections.ts';
import { interactionsWith, NO_INTERACTIONS, type Interactions } from './interactions.ts';
import { interestStatusOf } from './interest-status.ts';
import { PhotoRequest } from './models.ts';
import { readShown } from './shown-member.ts';
import { visibleIds } from './visibility.ts';

/** A request needs its asker to be visible, or the owner could neither answer it nor take it back. */
export const mayAsk = (asker: Member, owner: ShownMember) =>
  isListed(asker) &&
  gendersSeenBy(owner).some((gender) => gender === asker.details.personalDetails?.gender);

export function photoAccessOf(
  viewer: Member,
  owner: ShownMember,
  interactions: Interactions,
  now: number,
): PhotoAccess {
  if (memberState(viewer, now) !== 'active') return 'afterApproval';
  if (owner.photoVisibility !== 'onRequest') return 'open';
  if (interestStatusOf(viewer, interactions, now) === 'accepted') return 'open';
  if (!interactions.photoRequest) return 'onRequest';
  // A declined request is shown to the asker as unanswered.
  return interactions.photoRequest === 'granted' && mayAsk(viewer, owner) ? 'open' : 'requested';
}

/** None while an urgent report hides them. Others see a profile without photos, and not why. */
export const visiblePhotos = (owner: ShownMember) =>
  owner.photosHiddenAt === null ? owner.shownPhotos : [];

export async function maySeePhoto(scope: Scope, viewer: Member, owner: Member, fileId: string) {
  if (!visiblePhotos(owner).includes(fileId)) return false;
  const guarded = owner.photoVisibility === 'onRequest';
  const interactions = guarded ? await interactionsWith(scope, viewer, owner) : NO_INTERACTIONS;
  const access = photoAccessOf(viewer, owner, interactions, scope.now());
  return access === 'open' && (await visibleIds(scope, viewer, [owner.id])).length > 0;
}

/** The members who have opened their photos to the viewer, by a request or an accepted interest. */
export async function photosOpenedTo(scope: Scope, viewer: Member): Promise<number[]> {
  const granted = PhotoRequest.query(scope.db).where({ byId: viewer.id, answer: 'granted' });
  const accepted = openConversations(scope, viewer).where('other.photoVisibility', 'onRequest');
  const ids = [
    ...(await granted.pluck('memberId')),
    ...((await accepted.pluck('other.id')) as number[]),
  ];
  return (await readShown(scope, viewer, ids))
    .filter(
      ({ member, interactions }) =>
        photoAccessOf(viewer, member, interactions, scope.now()) === 'open',
    )
    .map(({ member }) => member.id);
}
