// A search as conditions on the plain table's columns, for the plain way and for Meilisearch.
import { birthDateRange } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { codesReaching } from '#api/domain/horoscope/moon-code.ts';
import { roleOf } from '#api/domain/horoscope/roles.ts';
import { readPreferences } from '#api/domain/preferences/read.ts';
import { gendersSeenBy } from '#api/features/members/eligibility.ts';
import type { Filters, Search } from './searches.ts';

export const SORT_COLUMNS = { newest: 'approvedAt', recentlyActive: 'activeAt' } as const;

type Value = string | number | number[];
type Condition<Of = Value> = [string, '=' | '>' | '>=' | '<=' | 'in' | 'not in', Of];

/** The plain way to find matches is to filter by preferences, which is cheaper than ranking. */
function preferredBy({ viewer: { member } }: Search): Filters {
  const {
    PPAge: age,
    PPHeight: height,
    PPAnnualIncome: income,
  } = readPreferences(member.details).preferences;
  const { PPCaste: caste, PPReligion: religion } = member.details.partnerpreferences ?? {};
  return { age, height, income, ...(caste && { caste }), ...(religion && { religion }) };
}

export function plainSearchOf(search: Search, now: number) {
  const { member, blocked, moon } = search.viewer;
  const filters = search.kind === 'matches for you' ? preferredBy(search) : search.filters;
  const { fullName, age = {}, income, height, minPoints, ...exact } = filters;
  const [gender = 'other'] = gendersSeenBy(member);
  const { earliest, latest } = birthDateRange(age, dayInIndia(now));
  const moons =
    minPoints && moon !== null
      ? codesReaching(roleOf(member.details, gender), moon, minPoints)
      : undefined;

  const conditions: Condition<Value | undefined>[] = [
    ['gender', '=', gender],
    ['paidUntil', '>', now],
    ['id', 'not in', [member.id, ...blocked]],
    ['dateOfBirth', '>=', earliest],
    ['dateOfBirth', '<=', latest],
    ['income', '>=', income?.min],
    ['income', '<=', income?.max],
    ['height', '>=', height?.min],
    ['height', '<=', height?.max],
    ['moon', 'in', moons],
    ...Object.entries(exact).map(([column, value]): Condition => [column, '=', value]),
  ];
  return {
    fullName,
    conditions: conditions.filter((each): each is Condition => each[2] !== undefined),
  };
}
