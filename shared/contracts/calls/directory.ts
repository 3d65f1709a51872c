import type { InferType, Schema } from 'yup';
import { GENDERS } from '#shared/domain/choices.ts';
import { STATUSES } from '#shared/domain/member-state.ts';
import { MOST_TICKED } from '#shared/domain/office.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { VIEWER_FILTERS } from '#shared/profile/search.ts';
import { anyStaff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { memberRecord } from '../records/member.ts';
import { anyOf, profileFilters, searchFilters } from '../records/search-filters.ts';
import { byPage } from '../schema/common.ts';
import { body, flag, listOf, optional, required, shapeOf } from '../schema/input.ts';
import { choice, opaque, textOrNumber } from '../schema/kinds.ts';
import { integer, list, record, text } from '../schema/output.ts';
import { date } from '../schema/profile-kinds.ts';

export const LIST_STATUSES = [...STATUSES, 'INCOMPLETE'] as const;

export const LIST_SORTS = [
  'joinedAt',
  'submittedAt',
  'paidUntil',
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

/** Named so that it is refused, where an unknown field would be ignored. A bad value has its own message. */
const refused = (name: (typeof VIEWER_FILTERS)[number]) =>
  (searchFilters[name] as Schema<unknown>).test({
    message: 'filterForMembers',
    test: (value) => !value || typeof value === 'object',
  }) as Schema<null | undefined>;

/** Days are India's, and both ends are included. */
export const listQuery = body({
  status: optional(choice(LIST_STATUSES)),
  /** A name in either script, a phone number, an e-mail address, a profile number or an old number. */
  fullName: optional(textOrNumber(254)),
  gender: anyOf(choice(GENDERS)),
  ...profileFilters,
  /** Reviewed or not. `false` lists those who have none. */
  hasPhoto: flag().nullable(),
  ...shapeOf(VIEWER_FILTERS, refused),
  /** Got this far and no further. */
  stage: optional(choice(STAGES)),
  /** Got at least this far. */
  reached: optional(choice(STAGES)),
  suspended: flag(),
  /** Whether the membership is running. For the pending list it is true unless given. */
  paid: flag(),
  /** Ends within 30 days, or has ended. Neither has those who have married. */
  membership: optional(choice(['expiring', 'lapsed'] as const)),
  officeRun: flag(),
  /** Of those whom the office runs. */
  consent: optional(choice(['missing', 'given', 'withdrawn'] as const)),
  hasSignIn: flag(),
  /** A remark that has not been cleared, or settled by marking them as married. */
  hasRemark: flag(),
  /** The id of a notice, for those whom it was meant for. */
  notice: optional(opaque),
  /** Those whom this import added or updated. */
  fromImport: optional(opaque),
  joinedFrom: optional(date),
  joinedTo: optional(date),
  submittedFrom: optional(date),
  submittedTo: optional(date),
  /** By default the pending list is longest waiting first, and the others newest first. */
  sort: optional(choice(LIST_SORTS)),
  order: optional(choice(['asc', 'desc'] as const)),
});
export type ListQuery = InferType<typeof listQuery>;

/** Members that staff act on together: either `userIds`, or those whom `filters` find. */
export const selectionFields = {
  userIds: listOf(required(opaque), MOST_TICKED),
  filters: listQuery.default(undefined).optional(),
  exceptIds: listOf(required(opaque), MOST_TICKED),
};
const selection = body(selectionFields);
export type Selection = InferType<typeof selection>;

export const directoryCalls = {
  '/admin/users': {
    method: 'POST',
    summary: 'List members. Pages count from 0',
    access: anyStaff,
    queryToken: true,
    input: listQuery.shape(byPage),
    output: record({ userData: list(memberRecord), total: integer }),
  },
  '/admin/users/ids': {
    method: 'POST',
    summary: 'The ids of a selection, for work that must not change as its members do',
    access: anyStaff,
    input: selection,
    output: record({ userIds: list(text) }),
  },
} as const satisfies Calls;
