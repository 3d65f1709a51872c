import {
  INTEREST_BOXES,
  INTEREST_STATUSES,
  LONGEST_INTEREST_NOTE,
} from '#shared/domain/interests.ts';
import { browsingMembers, members } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { note } from '../../records/message.ts';
import { profile } from '../../records/profile.ts';
import { someone } from '../../schema/common.ts';
import { body, optional } from '../../schema/input.ts';
import { choice, opaque, paragraphs, version, wholeNumber } from '../../schema/kinds.ts';
import * as out from '../../schema/output.ts';

const statusAnswer = out.record({ interest: out.oneOf(INTEREST_STATUSES) });

export const interestCalls = {
  '/user/interests': {
    method: 'POST',
    summary: 'Interests received (the default), sent or accepted: newest first, ten at a time',
    access: members('active'),
    input: body({ box: optional(choice(INTEREST_BOXES)), cursor: optional(opaque) }),
    output: out.record({
      interests: out.list(out.record({ profile, note: note.nullable(), at: out.instant })),
      nextCursor: out.text.nullable(),
    }),
  },
  '/user/interests/with': {
    method: 'POST',
    summary: 'Where things stand with one member, and the note of an interest that is waiting',
    access: members('active'),
    input: someone,
    output: statusAnswer.shape({
      note: note.nullable(),
      /** How many more interests the viewer may send today. */
      leftToday: out.integer,
    }),
  },
  '/user/interests/send': {
    method: 'POST',
    summary: 'Send an interest, limited by the day. If theirs is waiting, this accepts it',
    access: members('active'),
    input: someone.shape({ note: optional(paragraphs(LONGEST_INTEREST_NOTE)) }),
    output: statusAnswer,
  },
  '/user/interests/accept': {
    method: 'POST',
    summary: 'Accept an interest, which opens messages, contacts and photos both ways',
    access: members('active'),
    input: someone,
    output: statusAnswer,
  },
  '/user/interests/decline': {
    method: 'POST',
    summary: 'Decline an interest. Its sender cannot send another',
    access: members('active'),
    input: someone,
    output: statusAnswer,
  },
  '/user/interests/withdraw': {
    method: 'POST',
    summary: 'Take back an interest that has not been answered',
    access: members('active'),
    input: someone,
    output: statusAnswer,
  },
  '/user/inbox': {
    method: 'GET',
    summary: 'The length of each list of interests, and the number of unread messages',
    access: members('active'),
    output: out.record({
      received: out.integer,
      sent: out.integer,
      accepted: out.integer,
      unreadMessages: out.integer,
    }),
  },
  '/user/inbox/wait': {
    method: 'POST',
    summary: 'Long poll: answers once dealings with other members have moved on from `revision`',
    access: browsingMembers,
    input: body({ revision: optional(version), seconds: optional(wholeNumber(0, 25)) }),
    output: out.record({ revision: out.integer }),
  },
} as const satisfies Calls;
