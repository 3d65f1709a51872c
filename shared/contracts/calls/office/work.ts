import { EXPORT_COLUMNS } from '#shared/profile/export-columns.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { MEETING_PLACES } from '#shared/domain/staying-in-touch.ts';
import { OWN_KEYS } from '#shared/profile/own-fields.ts';
import { anyStaff, owners, reviewers, staff } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { consentRecord } from '../../records/consent.ts';
import { memberRecord } from '../../records/member.ts';
import { someone, userId } from '../../schema/common.ts';
import { asRead, body, flag, listOf, optional, required, section } from '../../schema/input.ts';
import { choice, email, mobile, opaque, paragraphs } from '../../schema/kinds.ts';
import {
  bool,
  day,
  decimal,
  integer,
  list,
  oneOf,
  record,
  XLSX_TYPE,
} from '../../schema/output.ts';
import { date } from '../../schema/profile-kinds.ts';
import { paymentFilters } from '../billing/payments.ts';
import { listQuery } from '../directory.ts';

const reason = required(paragraphs(500));

/** Needed unless the office runs the profile. */
const reasonIfSelfRun = optional(paragraphs(500));

const exporters = staff('owner', 'support');

const COLUMNS = [...EXPORT_COLUMNS, ...OWN_KEYS];

export const officeCalls = {
  '/admin/user/confirmPhone': {
    method: 'POST',
    summary: 'Record that the member answered on their number',
    access: anyStaff,
    input: someone,
    output: memberRecord,
  },
  '/admin/user/changeEmail': {
    method: 'POST',
    summary: "Correct a member's e-mail address. The old one is told, and every device signed out",
    access: owners,
    input: body({
      userId,
      email: required(email),
      reason,
      seen: section({ email: asRead<string>() }),
    }),
    output: memberRecord,
  },
  '/admin/user/changeMobile': {
    method: 'POST',
    summary: "Change a member's mobile number or, with no new one, release it for its true holder",
    access: owners,
    input: body({
      userId,
      mobileNumber: optional(mobile),
      /** Moves only this candidate of a shared sign-in, who is left with no password. */
      alone: flag(),
      reason,
      seen: section({ mobileNumber: asRead<string>() }),
    }),
    output: memberRecord,
  },
  '/admin/user/suspend': {
    method: 'POST',
    summary: 'Suspend a member, or lift a suspension. The member reads the reason',
    access: reviewers,
    input: body({ userId, suspended: flag().required('required'), reason }),
    output: memberRecord,
  },
  '/admin/user/candidateAnswer': {
    method: 'POST',
    summary: 'Record what the person in the profile told staff. A refusal hides the profile',
    access: reviewers,
    input: body({
      userId,
      grant: flag().required('required'),
      note: required(paragraphs(500)),
    }),
    output: consentRecord,
  },
  '/admin/user/married': {
    method: 'POST',
    summary: 'Close a profile because its member has married, or open it again',
    access: anyStaff,
    input: body({
      userId,
      married: flag().required('required'),
      met: optional(choice(MEETING_PLACES)),
      reason: reasonIfSelfRun,
    }),
    output: memberRecord,
  },
  '/admin/user/pause': {
    method: 'POST',
    summary: "Pause a profile at the family's wish, or resume it",
    access: anyStaff,
    input: body({ userId, paused: flag().required('required'), reason: reasonIfSelfRun }),
    output: memberRecord,
  },
  '/admin/user/removePhoto': {
    method: 'POST',
    summary:
      'Take one photo off a profile for good. The member reads the reason. Support may do so only where the office runs the profile',
    access: anyStaff,
    input: body({ userId, url: required(opaque), reason }),
    output: memberRecord,
  },
  '/admin/user/getDashboard': {
    method: 'GET',
    summary: "Members, and income in rupees less refunds, in all and on India's today",
    access: anyStaff,
    queryToken: true,
    output: record({
      totalUsers: integer,
      totalUsersToday: integer,
      totalIncome: decimal,
      totalIncomeToday: decimal,
      /** Members who have said that they married, and those of them who met on this site. */
      married: integer,
      marriedHere: integer,
      /** Payments that wait for an owner to keep or refund them. */
      flaggedPayments: integer,
      today: day,
    }),
  },
  '/admin/dashboard/trends': {
    method: 'GET',
    summary: 'Figures for each day of a period of up to two years, both ends included',
    access: anyStaff,
    input: body({ from: required(date), to: required(date) }),
    output: record({
      days: list(
        record({
          day,
          signUps: integer,
          income: decimal,
          approved: integer,
          rejected: integer,
          /** Decisions on waiting profiles, and the minutes that those had waited in all. */
          waitedCount: integer,
          waitedMinutes: decimal,
        }),
      ),
      /** Of those who joined in the period, how many reached each stage. */
      funnel: list(record({ stage: oneOf(STAGES), count: integer })),
      /** Today's pending profiles by days waited, with the list filter that finds them. */
      backlog: list(
        record({
          minDays: integer,
          maxDays: integer.nullable(),
          submittedFrom: day.nullable(),
          submittedTo: day,
          count: integer,
        }),
      ),
    }),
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
      columns: listOf(required(choice(COLUMNS)), COLUMNS.length).min(1, 'required'),
      /** For owners, in place of `columns`: every field, in a form that an import reads back. */
      full: flag(),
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
  '/admin/payments/export': {
    method: 'POST',
    summary: 'The same list as a file, with a row for each payment and one for each refund',
    access: owners,
    input: paymentFilters.shape({ format: optional(choice(['csv', 'xlsx'] as const)) }),
    output: { contentTypes: ['text/csv', XLSX_TYPE] },
  },
} as const satisfies Calls;
