import type { Input } from '#shared/contracts/table.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { keysHeld } from '#shared/profile/keys.ts';
import { FILTERS_AFTER_APPROVAL, isChosen } from '#shared/profile/search.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { moonCode } from '#api/domain/horoscope/moon-code.ts';
import type { Member } from '#api/features/members/model.ts';

export type Filters = Input<'/user/searchHints'>;

/** Refuses a filter that would confirm what the viewer is not shown, or that has nothing to compare. */
export function checkFilters(scope: Scope, viewer: Member, filters: Filters): void {
  const isApproved = memberState(viewer, scope.now()) === 'active';
  const forbidden = FILTERS_AFTER_APPROVAL.find((name) => !isApproved && isChosen(filters[name]));
  if (forbidden) {
    const problem = forbidden === 'minPoints' ? 'pointsAfterApproval' : 'filterAfterApproval';
    throw invalidField(forbidden, problem);
  }
  checkComparable(viewer, filters);
}

export function checkComparable({ details }: Member, filters: Filters): void {
  if (filters.minPoints && moonCode(details) === null) {
    throw invalidField('minPoints', 'pointsNeedHoroscope');
  }
  if (filters.notMyGotra && keysHeld(details, 'gotra').length === 0) {
    throw invalidField('notMyGotra', 'filterNeedsGotra');
  }
  if (filters.notMyRelatives && keysHeld(details, 'relatedSurnames').length === 0) {
    throw invalidField('notMyRelatives', 'filterNeedsRelatives');
  }
}
