import type { InferType } from 'yup';
import { GENDERS } from '#shared/domain/choices.ts';
import { EXPORT_COLUMNS } from '#shared/profile/export-columns.ts';
import { STATUSES } from '#shared/domain/member-state.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { anyStaff, staff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { memberRecord } from '../records/member.ts';
import { body, flag, listOf, optional, required } from '../schema/input.ts';
import { choice, opaque, pageNumber, pageSize, text, textOrNumber } from '../schema/kinds.ts';
import { bool, integer, list, record, XLSX_TYPE } from '../schema/output.ts';
import { date, state } from '../schema/profile-kinds.ts';

export const LIST_STATUSES = [...STATUSES, 'INCOMPLETE'] as const;

export const LIST_SORTS = [
  'joinedAt',
  'submittedAt',
  'fullName',
  'dateOfBirth',
  'marriageStatus',
  'gender',
  'education',
  'occupation',
  'income',
  'height',
  'city',
] as const;

/** Days are India's, and both ends are included. */
const listQuery = body({
  status: optional(choice(LIST_STATUSES)),
  /** A name in either script, a mobile number, an e-mail address or a profile number. */
  fullName: optional(textOrNumber(254)),
  gender: optional(choice(GENDERS)),
  state: optional(state),
  city: optional(text(80)),
  /** Got this far and no further. */
  stage: optional(choice(STAGES)),
  /** Got at least this far. */
  reached: optional(choice(STAGES)),
  suspended: flag(),
  /** Whether the membership is running. For the pending list it is true unless given. */
  paid: flag(),
  joinedFrom: optional(date),
  joinedTo: optional(date),
  submittedFrom: optional(date),
  submittedTo: optional(date),
  /** By default the pending list is longest waiting first, and the others newest first. */
  sort: optional(choice(LIST_SORTS)),
  order: optional(choice(['asc', 'desc'] as const)),
});
export type ListQuery = InferType<typeof listQuery>;

const exporters = staff('owner', 'support');

export const directoryCalls = {
  '/admin/users': {
    method: 'POST',
    summary: 'List members. Pages count from 0',
    access: anyStaff,
    queryToken: true,
    input: listQuery.shape({ page: optional(pageNumber), pageSize: optional(pageSize) }),
    output: record({ userData: list(memberRecord), total: integer }),
  },
  '/admin/users/export': {
    method: 'POST',
    summary:
      'Download the filtered list. Support must filter to a status other than ACTIVE. ' +
      'The X-Export-Id header names the export for /admin/users/exportProgress',
    access: exporters,
    queryToken: true,
    input: listQuery.shape({
      format: optional(choice(['csv', 'xlsx'] as const)),
      columns: listOf(required(choice(EXPORT_COLUMNS)), EXPORT_COLUMNS.length).min(1, 'required'),
    }),
    output: { contentTypes: ['text/csv', XLSX_TYPE] },
  },
  '/admin/users/exportProgress': {
    method: 'GET',
    summary: "How far one's own export has come",
    access: exporters,
    input: body({ exportId: required(opaque) }),
    output: record({
      written: integer,
      total: integer,
      finished: bool,
      /** The whole file's size, once it has all been sent. A download of any other size is broken. */
      bytes: integer.nullable(),
    }),
  },
} as const satisfies Calls;
