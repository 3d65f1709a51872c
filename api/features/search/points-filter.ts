import type { Gender } from '#shared/domain/choices.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { codesReaching, moonCode } from '../horoscope/moon-code.ts';
import { roleOf } from '../horoscope/roles.ts';
import type { Member } from '../members/model.ts';
import type { Condition } from './conditions.ts';

type Minimum = number | null | undefined;

const isApproved = (scope: Scope, viewer: Member) => memberState(viewer, scope.now()) === 'active';

/** Tells a member why the filter is not theirs to use, where a search would just find no one. */
export function checkPointsFilter(scope: Scope, viewer: Member, minimum: Minimum): void {
  if (!minimum) return;
  if (!isApproved(scope, viewer)) throw invalidField('minPoints', 'pointsAfterApproval');
  if (moonCode(viewer.details) === null) throw invalidField('minPoints', 'pointsNeedHoroscope');
}

/** Keeps the listings of one gender whose horoscope is sure of `minimum` points with the viewer's. */
export function pointsConditions(
  scope: Scope,
  viewer: Member,
  gender: Gender,
  minimum: Minimum,
): Condition[] {
  if (!minimum) return [];
  const own = isApproved(scope, viewer) ? moonCode(viewer.details) : null;
  const role = roleOf(viewer.details, gender);
  return [{ column: 'moon', among: own === null ? [] : codesReaching(role, own, minimum) }];
}
