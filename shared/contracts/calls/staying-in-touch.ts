import { SEARCH_FILTERS, SEARCH_SORTS, type SearchFilter } from '#shared/profile/search.ts';
import {
  LONGEST_NOTE,
  LONGEST_SEARCH_NAME,
  MEETING_PLACES,
  NOTIFICATION_KINDS,
} from '#shared/domain/staying-in-touch.ts';
import { anyMember, anyone, browsingMembers, members } from '../access.ts';
import type { Calls } from '../contract.ts';
import { memberInfo } from '../records/member.ts';
import { profile } from '../records/profile.ts';
import { section, asRead, body, noInput, optional, required } from '../schema/input.ts';
import { choice, opaque, paragraphs, text } from '../schema/kinds.ts';
import * as out from '../schema/output.ts';
import { browsingCalls } from './relations/browsing.ts';

const fromCursor = body({ cursor: optional(opaque) });
const oneSearch = body({ searchId: required(opaque) });
const withToken = body({ token: required(opaque) });
const membersWithAProfile = members('pending', 'active', 'rejected', 'lapsed');

const filterValue = out.text.optional();
const savedSearch = out.record({
  id: out.text,
  name: out.text,
  filters: out.record(
    Object.fromEntries(SEARCH_FILTERS.map((filter) => [filter, filterValue])) as Record<
      SearchFilter,
      typeof filterValue
    >,
  ),
  sort: out.oneOf(SEARCH_SORTS),
  /** Matches approved since it was last opened, counted up to 100. */
  newMatches: out.integer,
});

export const stayingInTouchCalls = {
  '/user/counts': {
    method: 'GET',
    summary: 'What waits for this member: unread notifications, interests and messages',
    access: anyMember,
    input: noInput,
    output: out.record({
      notifications: out.integer,
      interests: out.integer,
      messages: out.integer,
    }),
  },
  '/user/notifications': {
    method: 'POST',
    summary: 'Notifications of the last 90 days, newest first, twenty at a time',
    access: anyMember,
    input: fromCursor,
    output: out.record({
      notifications: out.list(
        out.record({
          id: out.text,
          kind: out.oneOf(NOTIFICATION_KINDS),
          /** The member who did it, if one did. */
          from: profile.nullable(),
          /** The id of the saved search, refund or notice. */
          topic: out.text.nullable(),
          /** The search's name, the membership's last day, the amount or the notice's title. */
          detail: out.text.nullable(),
          at: out.instant,
          read: out.bool,
        }),
      ),
      nextCursor: out.text.nullable(),
    }),
  },
  '/user/notifications/read': {
    method: 'POST',
    summary: 'Mark as read the notification whose id is `through`, and all older ones',
    access: anyMember,
    input: body({ through: required(opaque) }),
    output: out.done,
  },
  '/user/visitors': {
    method: 'POST',
    summary: 'Who opened this profile in the last 90 days, newest first, twenty at a time',
    access: members('active'),
    input: fromCursor,
    output: out.record({
      visitors: out.list(out.record({ profile, at: out.instant })),
      nextCursor: out.text.nullable(),
    }),
  },
  '/user/savedSearches': {
    method: 'GET',
    summary: 'Saved searches, each with how many matches are new',
    access: browsingMembers,
    input: noInput,
    output: out.record({ searches: out.list(savedSearch) }),
  },
  '/user/savedSearches/add': {
    method: 'POST',
    summary: 'Save a search under a name. It takes the filters of /user/getProfile',
    access: browsingMembers,
    input: browsingCalls['/user/searchHints'].input.shape({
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
  '/user/notes': {
    method: 'GET',
    summary: "This member's private notes on the favourites that can still be seen",
    access: browsingMembers,
    input: noInput,
    output: out.record({
      notes: out.list(out.record({ userId: out.text, note: out.text, at: out.instant })),
    }),
  },
  '/user/notes/save': {
    method: 'POST',
    summary: 'Write a private note on a favourite. An empty note erases it',
    access: browsingMembers,
    input: body({
      userId: required(opaque),
      note: optional(paragraphs(LONGEST_NOTE)).defined('required'),
      seen: section({ note: asRead<string>() }),
    }),
    output: out.done,
  },
  '/user/married': {
    method: 'POST',
    summary: 'Close the profile because its member has married',
    access: membersWithAProfile,
    input: body({ met: optional(choice(MEETING_PLACES)) }),
    output: memberInfo,
  },
  '/user/married/undo': {
    method: 'POST',
    summary: 'Open a profile again that was closed as married',
    access: membersWithAProfile,
    input: noInput,
    output: memberInfo,
  },
  '/digest/unsubscribe': {
    method: 'POST',
    summary: "Stop the email digest, with the token in the digest's link",
    access: anyone,
    input: withToken,
    output: out.done,
  },
  '/digest/oneClick': {
    method: 'POST',
    summary: 'The same for a mail program, as RFC 8058 describes',
    access: anyone,
    oneClickPage: '/unsubscribe',
    input: withToken,
    output: out.done,
  },
} as const satisfies Calls;
