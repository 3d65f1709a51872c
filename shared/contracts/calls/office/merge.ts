import { MERGE_OBSTACLES } from '#shared/domain/office.ts';
import { owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { memberRecord } from '../../records/member.ts';
import { userId } from '../../schema/common.ts';
import { body, required } from '../../schema/input.ts';
import { version } from '../../schema/kinds.ts';
import { oneOf, record } from '../../schema/output.ts';

/** `userId` is the record that is kept. */
const twoRecords = { userId, otherUserId: userId };

export const mergeCalls = {
  '/admin/user/mergePreview': {
    method: 'POST',
    summary: 'Two records of one person, and what merging them would leave. Writes nothing',
    access: owners,
    input: body(twoRecords),
    output: record({
      kept: memberRecord,
      other: memberRecord,
      merged: memberRecord,
      obstacle: oneOf(MERGE_OBSTACLES).nullable(),
    }),
  },
  '/admin/user/merge': {
    method: 'POST',
    summary: 'Move all that `otherUserId` has to `userId`, and delete it. This cannot be undone',
    access: owners,
    input: body({ ...twoRecords, version: required(version), otherVersion: required(version) }),
    output: memberRecord,
  },
} as const satisfies Calls;
