import { accept } from '#shared/domain/input/parsed.ts';
import { LINK_LABEL_LENGTH } from '#shared/profile/biodata.ts';
import { anyMember, anyone, members, paidMembersOrStaff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { biodataReading } from '../records/biodata-reading.ts';
import {
  biodataChoices,
  biodataLink,
  biodataSheet,
  ownBiodata,
  type BiodataChoices,
} from '../records/biodata.ts';
import { asRead, body, optional, required, section, type Kind } from '../schema/input.ts';
import { opaque, text, wholeNumber } from '../schema/kinds.ts';
import * as out from '../schema/output.ts';

/** Its tabs and spaces part labels from values. The reader limits its length and masks it. */
const asPasted: Kind<string> = { type: 'string', parse: accept };

export const biodataCalls = {
  '/user/biodata': {
    method: 'GET',
    summary: "The member's biodata: what it could show, and what they have chosen",
    access: members('active'),
    output: ownBiodata,
  },
  '/user/biodata/save': {
    method: 'POST',
    summary: 'Replace the choices, or only those that differ from `seen`. Live links follow them',
    access: members('active'),
    input: biodataChoices.shape({ seen: section({ choices: asRead<BiodataChoices>() }) }),
    output: ownBiodata,
  },
  '/user/biodata/links': {
    method: 'GET',
    summary: 'Links to the biodata that have not expired, newest first',
    access: anyMember,
    output: out.record({ links: out.list(biodataLink) }),
  },
  '/user/biodata/links/create': {
    method: 'POST',
    summary: 'Make a link that needs no account. It lasts 30 days unless `days` says otherwise',
    access: members('active'),
    input: body({ label: optional(text(LINK_LABEL_LENGTH)), days: optional(wholeNumber(1, 90)) }),
    output: biodataLink,
  },
  '/user/biodata/links/revoke': {
    method: 'POST',
    summary: 'End a link at once',
    access: anyMember,
    input: body({ linkId: required(opaque) }),
    output: out.done,
  },
  '/biodata/open': {
    method: 'POST',
    summary: 'The biodata behind a link, never with contact details. `token` follows its "#"',
    access: anyone,
    input: body({ token: required(opaque) }),
    output: out.record({
      sheet: biodataSheet,
      /** The name that staff approved, whatever the sheet's own wording. */
      registeredName: out.text.nullable(),
      expiresAt: out.instant,
    }),
  },
  '/biodata/read': {
    method: 'POST',
    summary: "Read a family's own biodata from `text` or from a `file`. It saves nothing",
    access: paidMembersOrStaff,
    mayUpload: true,
    input: body({ text: optional(asPasted) }),
    output: biodataReading,
  },
} as const satisfies Calls;
