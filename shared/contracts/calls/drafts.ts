import type { InferType } from 'yup';
import { DRAFT_LIMITS, QUEUED_STATES, SENT_OUTCOMES } from '#shared/domain/drafts.ts';
import { MAX_PHOTOS } from '#shared/domain/uploads.ts';
import { anyStaff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { biodataReading } from '../records/biodata-reading.ts';
import { memberRecord } from '../records/member.ts';
import { byPage } from '../schema/common.ts';
import { body, listOf, optional, required, shapeOf } from '../schema/input.ts';
import { choice, exactText, masked, opaque } from '../schema/kinds.ts';
import { bool, instant, integer, list, record, text } from '../schema/output.ts';
import { particulars } from './office/profiles.ts';

const queuedDraft = record({
  id: text,
  fileName: text,
  /** In a chat: who sent it, and when. */
  sent: text.nullable(),
  fullName: text.nullable(),
  /** Why it could not be read. */
  cause: text.nullable(),
  /** Whether there is an original to show. */
  opens: bool,
  erasedAt: instant,
});
export type QueuedDraft = InferType<typeof queuedDraft>;

const openDraft = queuedDraft.shape({
  /** Its portrait is among `photos`. */
  reading: biodataReading,
  /** `url` is a `data:` address. A photo that was not on the page was sent beside it. */
  photos: list(record({ id: text, url: text, onPage: bool })),
  /** Other drafts that may be of the same person. */
  alike: list(queuedDraft),
});
export type OpenDraft = InferType<typeof openDraft>;

const inQueue = record(shapeOf(QUEUED_STATES, () => integer));
const draftIds = listOf(required(opaque), DRAFT_LIMITS.queue);
const label = masked(exactText(300));

export const draftCalls = {
  '/admin/drafts/add': {
    method: 'POST',
    summary:
      'Queue the biodata in `file` to be read, or every biodata in a WhatsApp chat whose name ends ' +
      'in .txt. What was sent before is not queued again',
    access: anyStaff,
    upload: true,
    input: body({
      fileName: required(label),
      /** These two are for a chat's attachment. A picture with no biodata becomes that draft's photo. */
      sent: optional(label),
      besideId: optional(opaque),
      /** Whether to queue what has been discarded. */
      again: optional(choice(['true', 'false'] as const)),
    }),
    output: record({
      counts: record(shapeOf(SENT_OUTCOMES, () => integer)),
      draftId: text.nullable(),
      chat: record({
        messages: integer,
        /** To send next, in this order. `besideFile` is an earlier one, whose `draftId` is this one's `besideId`. */
        attachments: list(
          record({
            fileName: text,
            sent: text,
            besideId: text.nullable(),
            besideFile: text.nullable(),
          }),
        ),
      }).nullable(),
    }),
  },
  '/admin/drafts': {
    method: 'POST',
    summary:
      'The drafts in one state (`ready` unless given), oldest first, and how many are in each',
    access: anyStaff,
    passive: true,
    input: body({ state: optional(choice(QUEUED_STATES)), ...byPage }),
    output: record({ drafts: list(queuedDraft), total: integer, counts: inQueue }),
  },
  '/admin/drafts/take': {
    method: 'POST',
    summary:
      'Open a draft that no colleague has open, and hold it for a few minutes: the one named, or ' +
      'else the oldest that is not in `skip`',
    access: anyStaff,
    input: body({ draftId: optional(opaque), skip: draftIds }),
    output: record({ draft: openDraft.nullable(), counts: inQueue }),
  },
  '/admin/drafts/accept': {
    method: 'POST',
    summary:
      'Make a profile that the office runs from these details, with no consent recorded, and erase ' +
      'the draft. The photos are added a moment later',
    access: anyStaff,
    input: body({
      draftId: required(opaque),
      photoIds: listOf(required(opaque), MAX_PHOTOS),
      ...particulars,
    }),
    output: memberRecord,
  },
  '/admin/drafts/discard': {
    method: 'POST',
    summary: 'Erase those of these drafts that are still in the queue',
    access: anyStaff,
    input: body({ draftIds }),
    output: record({ discarded: integer }),
  },
} as const satisfies Calls;
