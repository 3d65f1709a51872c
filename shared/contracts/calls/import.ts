import { DATE_ORDERS } from '#shared/domain/import.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { anyone, anyStaff, owners } from '../access.ts';
import type { Calls } from '../contract.ts';
import { versionOf } from '../records/consent.ts';
import { importReport } from '../records/import-report.ts';
import { memberLink } from '../records/staff.ts';
import { someone } from '../schema/common.ts';
import { body, optional, required } from '../schema/input.ts';
import { choice, email, newPassword, opaque, paragraphs } from '../schema/kinds.ts';
import {
  bool,
  done,
  instant,
  integer,
  list,
  oneOf,
  record,
  text,
  XLSX_TYPE,
} from '../schema/output.ts';
import { membershipEnd } from '../records/membership-end.ts';

const howToRead = {
  /** A line for each correction: `Contact=mobileNumber`, `C=ignore` or `Brides!C3=note`. */
  columns: optional(paragraphs(8000)),
  /** A line for each sheet to read. Left out, it is every sheet that is not hidden. */
  sheets: optional(paragraphs(1000)),
  dates: optional(choice(DATE_ORDERS)),
  /** A line for each unknown value: `marriageStatus:पुनर्विवाह=Divorced`. */
  values: optional(paragraphs(8000)),
  /** A line for each answer to what rows do not say: `gender=Female`, `Brides!marriageStatus=Single`. */
  fill: optional(paragraphs(2000)),
  /** For rows that name none. Left out, it is the language that the sheet is written in. */
  language: optional(choice(LANGUAGES)),
};

const code = required(opaque);
const CHANNELS = ['email', 'phone'] as const;

const invitation = record({
  /** `phone` if there is no email address, or mail to it keeps failing. */
  channel: oneOf(CHANNELS),
  /** An email is waiting its turn. */
  queued: bool,
  mailedAt: instant.nullable(),
  phonedAt: instant.nullable(),
});

export const importCalls = {
  '/admin/import/check': {
    method: 'POST',
    summary: 'Read a CSV or XLSX `file` of members and say what importing would do. Writes nothing',
    access: owners,
    upload: true,
    input: body(howToRead),
    output: importReport,
  },
  '/admin/import/problems': {
    method: 'POST',
    summary: '`file` as a workbook with its problems marked, to correct and import. Writes nothing',
    access: owners,
    upload: true,
    input: body(howToRead),
    output: { contentTypes: [XLSX_TYPE] },
  },
  '/admin/import/run': {
    method: 'POST',
    summary: 'Add the people in `file` who are not members yet. Safe to repeat',
    access: owners,
    upload: true,
    input: body({
      ...howToRead,
      /** `later` emails no one until an owner says so. */
      invite: optional(choice(['now', 'later'] as const)),
    }),
    output: importReport,
  },
  '/admin/import/template': {
    method: 'POST',
    summary: "An empty workbook with every heading, in the caller's language",
    access: owners,
    output: { contentTypes: [XLSX_TYPE] },
  },
  '/invitation/open': {
    method: 'POST',
    summary: "Whom an imported member's invitation is for",
    access: anyone,
    input: body({ code }),
    output: record({
      fullName: text.nullable(),
      mobileNumber: text.nullable(),
      email: text.nullable(),
      language: oneOf(LANGUAGES),
      /** `null` unless it is still to come. */
      ...membershipEnd,
    }),
  },
  '/invitation/accept': {
    method: 'POST',
    summary: 'Consent, choose a password and sign in. It uses the invitation up',
    access: anyone,
    input: body({
      code,
      email: required(email),
      password: required(newPassword),
      consents: body({
        eligible: required(versionOf('eligible')),
        truthful: required(versionOf('truthful')),
        profile: required(versionOf('profile')),
      }),
    }),
    output: record({ token: text, id: text }),
  },
  '/admin/invitations': {
    method: 'POST',
    summary: 'Imported members who have yet to accept, twenty at a time',
    access: owners,
    input: body({ channel: optional(choice(CHANNELS)), cursor: optional(opaque) }),
    output: record({
      waiting: record({ email: integer, phone: integer, queued: integer }),
      /** How many emails go out in an hour; 0 while the site has no mail server. */
      perHour: integer,
      invitations: list(invitation.shape({ member: memberLink, mobileNumber: text.nullable() })),
      nextCursor: text.nullable(),
    }),
  },
  '/admin/invitations/emailAll': {
    method: 'POST',
    summary: 'Queue an email to everyone who has yet to accept, unless one went in the last day',
    access: owners,
    output: record({ queued: integer }),
  },
  '/admin/user/invitation': {
    method: 'POST',
    summary: "Where a member's invitation stands; `null` unless they have yet to accept one",
    access: anyStaff,
    input: someone,
    output: record({ invitation: invitation.nullable() }),
  },
  '/admin/user/inviteByEmail': {
    method: 'POST',
    summary: 'Email an imported member a new link now. The last emailed one stops working',
    access: anyStaff,
    input: someone,
    output: done,
  },
  '/admin/user/inviteByPhone': {
    method: 'POST',
    summary: 'A code to read out, and a message that holds it. The last code stops working',
    access: anyStaff,
    input: someone,
    output: record({ code: text, page: text, message: text }),
  },
} as const satisfies Calls;
