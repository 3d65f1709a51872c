import { owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { body, required } from '../../schema/input.ts';
import { opaque, password } from '../../schema/kinds.ts';
import { bool, instant, integer, oneOf, record, text } from '../../schema/output.ts';

export const backupCalls = {
  '/admin/backups': {
    method: 'GET',
    summary: 'How the nightly backups stand',
    access: owners,
    passive: true,
    output: record({
      isOn: bool,
      isLate: bool,
      /** The newest that was written and read back. */
      last: record({
        takenAt: instant,
        bytes: integer,
        /** Photos and documents that the site had lost, or that do not open. */
        lostFiles: integer,
      }).nullable(),
      /** When the last one with no file lost was made. */
      lastWholeAt: instant.nullable(),
      /** Set if the latest try failed. */
      failure: record({ at: instant, cause: oneOf(['noRoom', 'other'] as const) }).nullable(),
    }),
  },
  '/admin/backups/ticket': {
    method: 'POST',
    summary: 'With the password, a ticket that lets this sign-in download the last backup',
    access: owners,
    input: body({ password: required(password) }),
    output: record({ ticket: text, name: text, bytes: integer }),
  },
  '/admin/backups/download': {
    method: 'GET',
    summary: 'The backup that a ticket names, within ten minutes. Each download is recorded',
    access: owners,
    input: body({ ticket: required(opaque) }),
    output: { contentTypes: ['application/octet-stream'] },
  },
} as const satisfies Calls;
