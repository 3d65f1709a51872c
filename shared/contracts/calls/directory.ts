import type { InferType, Schema } from 'yup';
import { GENDERS } from '#shared/domain/choices.ts';
import { STATUSES } from '#shared/domain/member-state.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { VIEWER_FILTERS } from '#shared/profile/search.ts';
import { anyStaff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { memberRecord } from '../records/member.ts';
import { anyOf, profileFilters, searchFilters } from '../records/search-filters.ts';
import { byPage } from '../schema/common.ts';
import { body, flag, optional, shapeOf } from '../schema/input.ts';
import { choice, textOrNumber } from '../schema/kinds.ts';
import { integer, list, record } from '../schema/output.ts';
import { date } from '../schema/profile-kinds.ts';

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

/** Named so that it is refused, where an unknown field would be ignored. A bad value has its own message. */
const refused = (name: (typeof VIEWER_FILTERS)[number]) =>
  (searchFilters[name] as Schema<unknown>).test({
    message: 'filterForMembers',
    test: (value) => !value || typeof value === 'object',
  }) as Schema<null | undefined>;

/** Days are India's, and both ends are included. */
export const listQuery = body({
  status: optional(choice(LIST_STATUSES)),
  /** A name in either script, a mobile number, an e-mail address or a profile number. */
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
  joinedFrom: optional(date),
  joinedTo: optional(date),
  submittedFrom: optional(date),
  submittedTo: optional(date),
  /** By default the pending list is longest waiting first, and the others newest first. */
  sort: optional(choice(LIST_SORTS)),
  order: optional(choice(['asc', 'desc'] as const)),
});
export type ListQuery = InferType<typeof listQuery>;

export const directoryCalls = {
  '/admin/users': {
    method: 'POST',
    summary: 'List members. Pages count from 0',
    access: anyStaff,
    queryToken: true,
    input: listQuery.shape(byPage),
    output: record({ userData: list(memberRecord), total: integer }),
  },
} as const satisfies Calls;
