import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { memberOrStaff, members } from '../access.ts';
import type { Calls } from '../contract.ts';
import { compatibility, fit, moonPlace } from '../records/compatibility.ts';
import { profile } from '../records/profile.ts';
import { body, optional, required } from '../schema/input.ts';
import { opaque } from '../schema/kinds.ts';
import * as out from '../schema/output.ts';
import { date, time } from '../schema/profile-kinds.ts';

export const matchingCalls = {
  '/user/matches': {
    method: 'POST',
    summary: "Matches, ten at a time, ranked by how well each side meets the other's preferences",
    access: members('active'),
    input: body({ cursor: optional(opaque) }),
    output: out.record({
      userData: out.list(profile.shape({ fit })),
      hasMore: out.bool,
      nextCursor: out.text.nullable(),
      /** Those of the member's own preferences that rank, and those that were not understood. */
      used: out.list(out.oneOf(RANKED_PREFERENCES)),
      unread: out.list(out.oneOf(RANKED_PREFERENCES)),
    }),
  },
  '/user/compatibility': {
    method: 'POST',
    summary: "Preferences both ways and the 36-point match. Counts as opening the profile's page",
    access: members('active'),
    input: body({ userId: required(opaque) }),
    output: compatibility,
  },
  '/user/horoscope': {
    method: 'POST',
    summary: "The Moon's sidereal longitude, rashi, nakshatra and pada at a birth, in Indian time",
    access: memberOrStaff,
    queryToken: true,
    input: body({ dateOfBirth: required(date), timeOfBirth: optional(time) }),
    output: moonPlace.shape({
      moonLongitude: out.decimal,
      /** Only without a time: every pada of that day. The other fields are then for noon. */
      possible: out.list(moonPlace).optional(),
    }),
  },
} as const satisfies Calls;
