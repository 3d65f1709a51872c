import { AREA_SCALE, MASKINGS, MAX_AREAS, UPLOAD_STAGES } from '#shared/domain/masking.ts';
import { paidMembers, reviewers } from '../access.ts';
import type { Calls } from '../contract.ts';
import { body, listOf, required } from '../schema/input.ts';
import { exactText, wholeNumber } from '../schema/kinds.ts';
import * as out from '../schema/output.ts';

/** Any text that a client makes up to name one upload. */
export const uploadTicket = exactText(40);

const offset = required(wholeNumber(0, AREA_SCALE - 1));
const extent = required(wholeNumber(1, AREA_SCALE));
const area = body({ left: offset, top: offset, width: extent, height: extent });

const blackingOut = {
  method: 'POST',
  /** No areas at all says that no number shows. */
  input: body({
    url: required(exactText(500)),
    areas: listOf(area, MAX_AREAS).required('required'),
  }),
  output: out.record({ masking: out.oneOf(MASKINGS) }),
} as const;

export const maskingCalls = {
  '/upload/progress': {
    method: 'GET',
    summary: 'How far the server is with the document that was uploaded with this `ticket`',
    access: paidMembers,
    input: body({ ticket: required(uploadTicket) }),
    output: out.record({
      /** `null` before the file has arrived, and once /upload has answered. */
      progress: out.record({ stage: out.oneOf(UPLOAD_STAGES), percent: out.integer }).nullable(),
    }),
  },
  '/user/document/cover': {
    ...blackingOut,
    summary: 'Black out areas, in ten-thousandths, of a document not yet saved to the profile',
    access: paidMembers,
  },
  '/admin/document/blackOut': {
    ...blackingOut,
    summary: "Black out areas, in ten-thousandths, of a member's document for good",
    access: reviewers,
  },
} as const satisfies Calls;
