import { LONGEST_MESSAGE } from '#shared/domain/interests.ts';
import { members } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { message } from '../../records/message.ts';
import { profile } from '../../records/profile.ts';
import { someone } from '../../schema/common.ts';
import { body, optional, required } from '../../schema/input.ts';
import { exactText, messageSeq, opaque, paragraphs } from '../../schema/kinds.ts';
import * as out from '../../schema/output.ts';

/** Set once the other account is deleted: the profile is blank, and nothing more can be sent. */
const keptUntil = out.instant.nullable();

export const messageCalls = {
  '/user/conversations': {
    method: 'POST',
    summary: 'Conversations, the latest first, twenty at a time',
    access: members('active'),
    input: body({ cursor: optional(opaque) }),
    output: out.record({
      conversations: out.list(
        out.record({
          profile,
          last: message.nullable(),
          unread: out.integer,
          at: out.instant,
          keptUntil,
        }),
      ),
      nextCursor: out.text.nullable(),
    }),
  },
  '/user/messages': {
    method: 'POST',
    summary: 'Thirty messages with one member, in order: the latest, or `before` or `after` a seq',
    access: members('active'),
    input: someone.shape({ before: optional(messageSeq), after: optional(messageSeq) }),
    output: out.record({
      profile,
      messages: out.list(message),
      lastSeq: out.integer,
      unread: out.integer,
      keptUntil,
    }),
  },
  '/user/messages/send': {
    method: 'POST',
    summary: 'Send a message. Sending the same `clientId` again answers with the first copy',
    access: members('active'),
    input: someone.shape({
      clientId: required(exactText(64)),
      text: required(paragraphs(LONGEST_MESSAGE)),
    }),
    output: message,
  },
  '/user/messages/read': {
    method: 'POST',
    summary: 'Mark messages up to `seq` as read. The other side is not told',
    access: members('active'),
    input: someone.shape({ seq: required(messageSeq) }),
    output: out.done,
  },
} as const satisfies Calls;
