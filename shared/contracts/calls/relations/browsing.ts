import { MOST_RELATIONSHIPS } from '#shared/profile/search.ts';
import { LONGEST_FAVOURITE_NOTE } from '#shared/domain/staying-in-touch.ts';
import { anyMember, browsingMembers, members } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { contact, profile, relationship } from '../../records/profile.ts';
import { someone, userId } from '../../schema/common.ts';
import { asRead, body, flag, listOf, optional, required, section } from '../../schema/input.ts';
import { opaque, pageSize, paragraphs } from '../../schema/kinds.ts';
import * as out from '../../schema/output.ts';

/** With neither, the whole list. */
const paging = body({ pageSize: optional(pageSize), cursor: optional(opaque) });

export const browsingCalls = {
  '/user/profile': {
    method: 'POST',
    summary: "One member's profile, without contact details. Only its summary before approval",
    access: browsingMembers,
    queryToken: true,
    input: someone,
    output: profile,
  },
  '/user/relationships': {
    method: 'POST',
    summary:
      'Which of these profiles can still be seen, and where things stand with each. Not a visit',
    access: browsingMembers,
    input: body({ userIds: listOf(required(opaque), MOST_RELATIONSHIPS).required('required') }),
    output: out.record({ relationships: out.list(relationship) }),
  },
  '/user/contact': {
    method: 'POST',
    summary: "Reveal one member's contact details. Recorded, and limited by the day",
    access: members('active'),
    queryToken: true,
    input: someone,
    output: contact,
  },
  '/user/contactViewers': {
    method: 'GET',
    summary: "Who has opened this member's contact details, newest first",
    access: anyMember,
    output: out.record({
      viewers: out.list(
        out.record({
          /** `id` and `fullName` are `null` when that member cannot be opened any more. */
          id: out.text.nullable(),
          fullName: out.text.nullable(),
          profileNumber: out.text,
          at: out.instant,
        }),
      ),
    }),
  },
  '/user/favourites': {
    method: 'GET',
    summary: 'Favourites that can still be seen, newest first',
    access: browsingMembers,
    output: out.record({ userData: out.list(profile) }),
  },
  '/user/favourites/add': {
    method: 'POST',
    summary: 'Keep a favourite. `added` is false if it was there already',
    access: browsingMembers,
    input: someone,
    output: out.record({ added: out.bool }),
  },
  '/user/favourites/remove': {
    method: 'POST',
    summary: 'Drop a favourite',
    access: browsingMembers,
    input: someone,
    output: out.done,
  },
  '/user/notInterested': {
    method: 'POST',
    summary: 'Those marked "Not interested" who can still be seen, newest first, ten at a time',
    access: browsingMembers,
    input: body({ cursor: optional(opaque) }),
    output: out.record({ userData: out.list(profile), nextCursor: out.text.nullable() }),
  },
  '/user/notInterested/add': {
    method: 'POST',
    summary: "Hide a profile from this member's search and matches. Its owner is not told",
    access: browsingMembers,
    input: someone,
    output: out.done,
  },
  '/user/notInterested/remove': {
    method: 'POST',
    summary: 'Show a profile in search and matches again',
    access: browsingMembers,
    input: someone,
    output: out.done,
  },
  '/user/blocks': {
    method: 'GET',
    summary:
      'Whom this member has blocked, newest first: all, or a page with `pageSize` or `cursor`',
    access: anyMember,
    input: paging,
    output: out.record({
      blocked: out.list(
        out.record({
          id: out.text,
          /** Empty for someone who could not be seen even without the block. */
          fullName: out.text,
          profileNumber: out.text,
          at: out.instant,
        }),
      ),
      nextCursor: out.text.nullable(),
    }),
  },
  '/user/blocks/add': {
    method: 'POST',
    summary: 'Hide two members from each other everywhere',
    access: browsingMembers,
    input: someone,
    output: out.done,
  },
  '/user/blocks/remove': {
    method: 'POST',
    summary: 'Lift a block',
    access: anyMember,
    input: someone,
    output: out.done,
  },
  '/user/photoRequests': {
    method: 'GET',
    summary:
      "Who has asked to see this member's photos, newest first: all, or a page with `pageSize` or `cursor`",
    access: members('active'),
    input: paging,
    output: out.record({
      requests: out.list(
        out.record({
          from: profile,
          answer: out.oneOf(['waiting', 'granted', 'declined'] as const),
          at: out.instant,
        }),
      ),
      nextCursor: out.text.nullable(),
    }),
  },
  '/user/photoRequests/send': {
    method: 'POST',
    summary: "Ask to see a member's photos",
    access: members('active'),
    input: someone,
    output: out.done,
  },
  '/user/photoRequests/answer': {
    method: 'POST',
    summary: 'Grant or decline a request, or take a grant back. The asker is not told of a decline',
    access: members('active'),
    input: someone.shape({ grant: flag().required('required') }),
    output: out.done,
  },
  '/user/notes': {
    method: 'GET',
    summary: "This member's private notes on the favourites that can still be seen",
    access: browsingMembers,
    output: out.record({
      notes: out.list(out.record({ userId: out.text, note: out.text, at: out.instant })),
    }),
  },
  '/user/notes/save': {
    method: 'POST',
    summary: 'Write a private note on a favourite. An empty note erases it',
    access: browsingMembers,
    input: body({
      userId,
      note: optional(paragraphs(LONGEST_FAVOURITE_NOTE)).defined('required'),
      seen: section({ note: asRead<string>() }),
    }),
    output: out.done,
  },
} as const satisfies Calls;
