import type { Input } from '#shared/contracts/table.ts';
import { birthDateRange } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Gender, MarriageStatus } from '#shared/domain/choices.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { parseRange, type Range } from '#shared/domain/input/range.ts';
import { memberState } from '#shared/domain/member-state.ts';
import {
  FILTERED_FIELDS,
  FILTERS_AFTER_APPROVAL,
  isRangeFilter,
  type FilteredField,
} from '#shared/profile/search.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { codesReaching, moonCode } from '#api/domain/horoscope/moon-code.ts';
import { roleOf } from '#api/domain/horoscope/roles.ts';
import type { Member } from '#api/features/members/model.ts';
import { dayCode, MARRIAGE_CODES, termCode } from '../members/codes.ts';
import type { Column, Condition } from './conditions.ts';

export type Filters = Input<'/user/searchHints'>;

function rangeOf(typed: string | null | undefined): Range {
  const parsed = typed ? parseRange(typed) : undefined;
  return parsed?.ok ? parsed.value : {};
}

const within = (column: Column, range: Range): Condition[] =>
  range.min === undefined && range.max === undefined ? [] : [{ column, ...range }];

const equalTo = (column: Column, code: number | null | undefined): Condition[] =>
  code === null || code === undefined ? [] : [{ column, among: [code] }];

function birthDays(scope: Scope, age: string | null | undefined): Range {
  if (!age) return {};
  const { earliest, latest } = birthDateRange(rangeOf(age), dayInIndia(scope.now()));
  return { ...(earliest && { min: dayCode(earliest) }), ...(latest && { max: dayCode(latest) }) };
}

function conditionsOn(name: FilteredField, typed: string | null | undefined): Condition[] {
  if (!typed) return [];
  if (isRangeFilter(name)) return within(name, rangeOf(typed));
  if (name === 'marriageStatus') return equalTo(name, MARRIAGE_CODES[typed as MarriageStatus]);
  return equalTo(name, termCode(name, typed));
}

/** Every filter but the points. The name's box holds either a profile number or a `name`. */
export function readFilters(scope: Scope, filters: Filters) {
  const { fullName } = filters;
  const number = fullName ? parseProfileNumber(fullName) : undefined;
  return {
    name: number?.ok ? null : fullName,
    conditions: [
      ...equalTo('memberId', number?.ok ? number.value : null),
      ...within('birthDay', birthDays(scope, filters.age)),
      ...FILTERED_FIELDS.flatMap((name) => conditionsOn(name, filters[name])),
    ],
  };
}

/** Keeps the listings of one gender whose horoscope is sure of `minimum` points with the viewer's. */
export function pointsConditions(
  viewer: Member,
  gender: Gender,
  minimum: number | null | undefined,
): Condition[] {
  if (!minimum) return [];
  const own = moonCode(viewer.details);
  const role = roleOf(viewer.details, gender);
  return [{ column: 'moon', among: own === null ? [] : codesReaching(role, own, minimum) }];
}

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
