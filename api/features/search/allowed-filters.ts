import { memberState } from '#shared/domain/member-state.ts';
import { FILTERS_AFTER_APPROVAL } from '#shared/profile/search.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { moonCode } from '#api/domain/horoscope/moon-code.ts';
import type { Member } from '../members/model.ts';
import type { Filters } from './filters.ts';

/** A filter on a field that the viewer is not shown, which a search would confirm. */
export const forbiddenFilter = (scope: Scope, viewer: Member, filters: Filters) =>
  memberState(viewer, scope.now()) === 'active'
    ? undefined
    : FILTERS_AFTER_APPROVAL.find((filter) => filters[filter]);

/** Tells a member why a filter is not theirs to use, where a search would just find no one. */
export function checkFilters(scope: Scope, viewer: Member, filters: Filters): void {
  const forbidden = forbiddenFilter(scope, viewer, filters);
  if (forbidden) {
    const problem = forbidden === 'minPoints' ? 'pointsAfterApproval' : 'filterAfterApproval';
    throw invalidField(forbidden, problem);
  }
  if (filters.minPoints && moonCode(viewer.details) === null) {
    throw invalidField('minPoints', 'pointsNeedHoroscope');
  }
}
