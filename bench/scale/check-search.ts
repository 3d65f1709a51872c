// Holds an answer to the members' own rows, without the search's index or tables.
import { ageOn } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Range } from '#shared/domain/input/range.ts';
import { bandOfName } from '#shared/domain/names/test-helpers.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import { wholeGroups, type PartialDetails } from '#shared/profile/completeness.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import { moonCode, pointsOfCodes } from '#api/domain/horoscope/moon-code.ts';
import { roleBetween } from '#api/domain/horoscope/roles.ts';
import { fullNameOf } from '#api/features/members/details.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import { gendersSeenBy, isListed, isPaid } from '#api/features/members/eligibility.ts';
import { fieldKeysAsked, fieldKeysHeld } from '#api/features/members/search-index/field-keys.ts';
import type { Search } from './searches.ts';

/** One or more pages in a row, from the first. */
export interface Answer {
  search: Search;
  askedAt: number;
  ids: number[];
  hasMore: boolean;
  /** The first page that the plain way or the peer gave for the same search. */
  otherIds?: number[];
}

/** Whether any of `low` to `high` is in the range. */
const isWithin = (range: Range | undefined, low?: number, high = low) =>
  !range ||
  (low !== undefined && low <= (range.max ?? Infinity) && (high ?? low) >= (range.min ?? 0));

export const holds = (details: PartialDetails, field: DetailField, value?: string | null) =>
  !value ||
  fieldKeysAsked(field, [value]).some((key) => fieldKeysHeld(details, field).includes(key));

function reachesPoints({ viewer, filters: { minPoints } }: Search, { details }: MemberFields) {
  if (!minPoints) return true;
  const moon = moonCode(details);
  if (viewer.moon === null || moon === null) return false;
  const role = roleBetween(viewer.member.details, details);
  return pointsOfCodes(role, viewer.moon, moon).least >= minPoints;
}

/** The name of the first condition that this member does not meet. */
function unmetBy(member: MemberFields, { search, askedAt }: Answer): string | undefined {
  const { filters, viewer } = search;
  const {
    personalDetails: personal,
    basicDetails: basic,
    addressDetails: place,
  } = wholeGroups(member.details);
  if (!personal || !basic || !place) return 'details';
  const own = { ...personal, ...basic, ...place };
  const income = own.income == null ? undefined : incomeSpan(own.income);
  const texts = [
    'marriageStatus',
    'religion',
    'caste',
    'motherTongue',
    'education',
    'state',
    'city',
  ] as const;
  const met = {
    listed: isListed(member) && isPaid(member, askedAt),
    unblocked: member.id !== viewer.member.id && !viewer.blocked.includes(member.id),
    gender: gendersSeenBy(viewer.member).includes(own.gender),
    age: isWithin(filters.age, ageOn(own.dateOfBirth, dayInIndia(askedAt))),
    income: isWithin(filters.income, income?.min, income?.max),
    height: isWithin(filters.height, own.height),
    name: !filters.fullName || bandOfName(filters.fullName, fullNameOf(member.details)) >= 0,
    points: reachesPoints(search, member),
  };
  return (
    Object.entries(met).find(([, isMet]) => !isMet)?.[0] ??
    texts.find((field) => !holds(member.details, field, filters[field]))
  );
}

function idsInOrder(members: MemberFields[], { filters: { fullName }, sort }: Search): number[] {
  return members
    .map(({ id, details, approvedAt, activeAt }) => ({
      band: fullName ? bandOfName(fullName, fullNameOf(details)) : 0,
      at: sort === 'newest' ? (approvedAt ?? 0) : activeAt,
      id,
    }))
    .sort((a, b) => a.band - b.band || b.at - a.at || b.id - a.id)
    .map(({ id }) => id);
}

/** The other's page may lack members, since it compares only exact text. It may not add one. */
function faultAgainstOther(answer: Answer, byId: Map<number, MemberFields>) {
  const { search, ids, hasMore, otherIds = [] } = answer;
  const others = otherIds.filter((id) => !ids.includes(id)).flatMap((id) => byId.get(id) ?? []);
  for (const other of others) {
    const unmet = unmetBy(other, answer);
    // It also finds a text inside a name.
    if (unmet === 'name') continue;
    if (unmet) return `the other's member ${other.id} fails on ${unmet}`;
    const withOther = [...ids.flatMap((id) => byId.get(id) ?? []), other];
    if (!hasMore || idsInOrder(withOther, search).at(-1) !== other.id) {
      return `member ${other.id} is missing`;
    }
  }
  return undefined;
}

const NEVER_EMPTY: Search['kind'][] = ['plain feed', 'matches for you'];

/** What is wrong with an answer, if anything. Who is missing shows only against another's page. */
export function faultOf(answer: Answer, byId: Map<number, MemberFields>): string | undefined {
  const { search, ids, hasMore } = answer;
  const members = ids.flatMap((id) => byId.get(id) ?? []);
  if (members.length < ids.length) return 'someone is unknown';
  if (new Set(ids).size < ids.length) return 'someone repeats';
  if (ids.length === 0 && (hasMore || NEVER_EMPTY.includes(search.kind))) return 'it is empty';
  if (hasMore && ids.length % SEARCH_PAGE_SIZE !== 0) return 'a page is short';
  for (const member of members) {
    const unmet = unmetBy(member, answer);
    if (unmet) return `member ${member.id} fails on ${unmet}`;
  }
  if (search.kind === 'matches for you') return undefined;
  if (idsInOrder(members, search).join() !== ids.join()) return 'it is out of order';
  return faultAgainstOther(answer, byId);
}
