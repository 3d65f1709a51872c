import { AREA_SCALE, MASKINGS, MAX_AREAS, UPLOAD_STAGES } from '#shared/domain/masking.ts';
import { DOCUMENT_TYPES, PHOTO_SIZES, UPLOAD_TYPES } from '#shared/domain/uploads.ts';
import { memberOrStaff, paidMembers, reviewers } from '../access.ts';
import type { Calls } from '../contract.ts';
import { body, listOf, optional, required } from '../schema/input.ts';
import { choice, exactText, opaque, password, wholeNumber } from '../schema/kinds.ts';
import * as out from '../schema/output.ts';

/** Any text that a client makes up to name one upload. */
const uploadTicket = exactText(40);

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

export const mediaCalls = {
  '/upload': {
    method: 'POST',
    summary: 'Upload one photo or document: under `file` with a `type`, or under its type',
    access: paidMembers,
    queryToken: true,
    upload: true,
    input: body({
      type: optional(choice(UPLOAD_TYPES)),
      password: optional(password),
      /** Left out, a document is taken for an Aadhaar, and is `unsure` if no number is found. */
      documentType: optional(choice(DOCUMENT_TYPES)),
      /** For /upload/progress. */
      ticket: optional(uploadTicket),
    }),
    output: out.record({ url: out.text, masking: out.oneOf(MASKINGS).nullable() }),
  },
  '/files/:id': {
    method: 'GET',
    summary: 'A photo or document, for those who may see it. Staff views of documents are recorded',
    access: memberOrStaff,
    queryToken: true,
    input: body({ id: required(opaque), size: optional(choice(PHOTO_SIZES)) }),
    output: { contentTypes: ['image/webp'] },
  },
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
