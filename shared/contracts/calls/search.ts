import {
  FLAG_FILTERS,
  RANGE_FIELDS,
  SEARCH_FILTERS,
  SEARCH_SORTS,
  VALUE_FIELDS,
} from '#shared/profile/search.ts';
import { LONGEST_SEARCH_NAME } from '#shared/domain/staying-in-touch.ts';
import { AGE_BANDS, COUNTED_GENDERS } from '#shared/domain/visitor-counts.ts';
import { anyone, browsingMembers, memberOrStaff, members } from '../access.ts';
import type { Calls } from '../contract.ts';
import { compatibility, fit, moonPlace, preferences } from '../records/compatibility.ts';
import { ownFilter } from '../records/own-fields.ts';
import { profile } from '../records/profile.ts';
import { searchFilters } from '../records/search-filters.ts';
import { someone } from '../schema/common.ts';
import { body, optional, required, shapeOf } from '../schema/input.ts';
import { choice, opaque, text, wholeNumber } from '../schema/kinds.ts';
import * as out from '../schema/output.ts';
import { date, time, timeZone } from '../schema/profile-kinds.ts';

const oneSearch = body({ searchId: required(opaque) });

const savedSearch = out.record({
  id: out.text,
  name: out.text,
  filters: out.record({
    ...shapeOf(['fullName', 'age', ...RANGE_FIELDS, 'minPoints'] as const, () =>
      out.text.optional(),
    ),
    ...shapeOf([...VALUE_FIELDS, 'educationLevel'] as const, () => out.textOrList),
    ...shapeOf(FLAG_FILTERS, () => out.bool.optional()),
    ownFields: ownFilter.nonNullable(),
  }),
  sort: out.oneOf(SEARCH_SORTS),
  /** Matches approved since it was last opened, counted up to 100. */
  newMatches: out.integer,
});

export const searchCalls = {
  '/user/getProfile': {
    method: 'POST',
    summary: 'Search, ten at a time, by page (from 0) or by cursor',
    access: browsingMembers,
    queryToken: true,
    input: body({
      ...searchFilters,
      sort: optional(choice(SEARCH_SORTS)),
      page: optional(wholeNumber(0, 10_000)),
      cursor: optional(opaque),
    }),
    output: out.record({
      userData: out.list(profile),
      count: out.integer,
      hasMore: out.bool,
      nextCursor: out.text.nullable(),
    }),
  },
  '/user/searchCount': {
    method: 'POST',
    summary: 'How many a search with these filters finds',
    access: browsingMembers,
    input: body(searchFilters),
    output: out.record({ count: out.integer }),
  },
  '/visitorCount': {
    method: 'POST',
    summary: 'About how many profiles fit, for someone who has not paid. It may be a week old',
    access: anyone,
    input: body({
      gender: required(choice(COUNTED_GENDERS)),
      age: optional(choice(AGE_BANDS)),
      /** A religion or a caste, by its English name in the pick list. */
      community: optional(text(60)),
      /** As /places/districts names it. */
      district: optional(text(80)),
    }),
    /** `null` for a group that is too small to give a figure for. */
    output: out.record({ atLeast: out.integer.nullable() }),
  },
  '/user/searchHints': {
    method: 'POST',
    summary: 'For an empty search: each filter whose removal alone would find someone',
    access: browsingMembers,
    input: body(searchFilters),
    output: out.record({ drop: out.list(out.oneOf(SEARCH_FILTERS)) }),
  },
  '/user/matches': {
    method: 'POST',
    summary:
      "Matches, ten at a time, ranked by how well each side meets the other's preferences. It takes the filters of /user/getProfile",
    access: members('active'),
    input: body({ ...searchFilters, cursor: optional(opaque) }),
    output: out.record({
      userData: out.list(profile.shape({ fit })),
      hasMore: out.bool,
      nextCursor: out.text.nullable(),
      /** Those of the member's own preferences that rank, and those that were not understood. */
      used: preferences,
      unread: preferences,
      /** Those of `used` that every match meets. */
      musts: preferences,
      /** If only the musts leave the list empty. Relaxing any one of `alone` would be enough. */
      blocking: out.record({ alone: preferences }).nullable(),
    }),
  },
  '/user/matchCount': {
    method: 'POST',
    summary: 'How many matches these filters find',
    access: members('active'),
    input: body(searchFilters),
    output: out.record({ count: out.integer }),
  },
  '/user/compatibility': {
    method: 'POST',
    summary: "Preferences both ways and the 36-point match. Counts as opening the profile's page",
    access: members('active'),
    input: someone,
    output: compatibility,
  },
  '/user/horoscope': {
    method: 'POST',
    summary: "The Moon's sidereal longitude, rashi, nakshatra and pada at a birth",
    access: memberOrStaff,
    queryToken: true,
    input: body({
      dateOfBirth: required(date),
      timeOfBirth: optional(time),
      /** An IANA name. Without it, the date and time are India's. */
      timeZone: optional(timeZone),
    }),
    output: moonPlace.shape({
      moonLongitude: out.decimal,
      /**
       * Every pada of a day with no time, or of an hour that daylight saving repeats. The other
       * fields are then for noon, or for the first of the two hours.
       */
      possible: out.list(moonPlace).optional(),
    }),
  },
  '/user/savedSearches': {
    method: 'GET',
    summary: 'Saved searches, each with how many matches are new',
    access: browsingMembers,
    output: out.record({ searches: out.list(savedSearch) }),
  },
  '/user/savedSearches/add': {
    method: 'POST',
    summary: 'Save a search under a name. It takes the filters of /user/getProfile',
    access: browsingMembers,
    input: body({
      ...searchFilters,
      name: required(text(LONGEST_SEARCH_NAME)),
      sort: optional(choice(SEARCH_SORTS)),
    }),
    output: savedSearch,
  },
  '/user/savedSearches/open': {
    method: 'POST',
    summary: 'A saved search. From now on, its present matches are no longer new',
    access: browsingMembers,
    input: oneSearch,
    output: savedSearch,
  },
  '/user/savedSearches/remove': {
    method: 'POST',
    summary: 'Forget a saved search',
    access: browsingMembers,
    input: oneSearch,
    output: out.done,
  },
} as const satisfies Calls;
