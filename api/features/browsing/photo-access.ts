import type { PhotoAccess } from '#shared/contracts/records/profile.ts';
import { memberState } from '#shared/domain/member-state.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { gendersSeenBy, isListed } from '../members/standing.ts';
import { interestStandings, type StandingWith } from './interest-standing.ts';
import { photoRequests } from './pairs.ts';
import { visibleIds } from './visibility.ts';

/** A request needs its asker to be visible, or the owner could neither answer it nor take it back. */
export const mayAsk = (asker: Member, owner: Member) =>
  isListed(asker) &&
  gendersSeenBy(owner).some((gender) => gender === asker.details.personalDetails?.gender);

/** Gives the function that says whether `viewer` may see the photos of each of `members`. */
export async function photoAccessOf(
  scope: Scope,
  viewer: Member,
  members: Member[],
  interestWith: StandingWith,
) {
  const approved = memberState(viewer, scope.now()) === 'active';
  const guarded = members.filter((member) => member.photoVisibility === 'onRequest');
  const requests =
    approved && guarded.length > 0
      ? await photoRequests(scope)
          .where({ byId: viewer.id })
          .whereIn(
            'memberId',
            guarded.map(({ id }) => id),
          )
      : [];

  return (member: Member): PhotoAccess => {
    if (!approved) return 'afterApproval';
    if (member.photoVisibility !== 'onRequest' || interestWith(member) === 'accepted')
      return 'open';
    const request = requests.find(({ memberId }) => memberId === member.id);
    if (!request) return 'onRequest';
    // A declined request looks unanswered, which spares both sides.
    return request.answer === 'granted' && mayAsk(viewer, member) ? 'open' : 'requested';
  };
}

/** None while an urgent report hides them. Others see a profile without photos, and not why. */
export const photosOnShow = (owner: Member) =>
  owner.photosHiddenAt === null ? owner.shownPhotos : [];

export async function maySeePhoto(scope: Scope, viewer: Member, owner: Member, fileId: string) {
  if (!photosOnShow(owner).includes(fileId)) return false;
  const guarded = owner.photoVisibility === 'onRequest' ? [owner] : [];
  const interestWith = await interestStandings(scope, viewer, guarded);
  const accessTo = await photoAccessOf(scope, viewer, [owner], interestWith);
  return accessTo(owner) === 'open' && (await visibleIds(scope, viewer, [owner.id])).length > 0;
}
