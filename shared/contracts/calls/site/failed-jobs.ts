import { FAILURE_CAUSES, JOB_TASKS } from '#shared/domain/failed-jobs.ts';
import { owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { byPage } from '../../schema/common.ts';
import { body, required } from '../../schema/input.ts';
import { opaque } from '../../schema/kinds.ts';
import { bool, done, instant, integer, list, oneOf, record, text } from '../../schema/output.ts';

const failedJob = record({
  /** The server's log gives the same number as `job`. */
  id: text,
  task: oneOf(JOB_TASKS),
  cause: oneOf(FAILURE_CAUSES),
  failures: integer,
  lastFailedAt: instant,
  /** `trying` is due or in a server's hands; `waiting` is tried again at `nextTryAt`. */
  state: oneOf(['trying', 'waiting', 'givenUp'] as const),
  nextTryAt: instant.nullable(),
  mayDiscard: bool,
});

const oneJob = body({ jobId: required(opaque) });
const counted = record({ count: integer });

export const failedJobCalls = {
  '/admin/jobs': {
    method: 'POST',
    summary: 'Background jobs whose last try failed, given up on or not, latest failure first',
    access: owners,
    passive: true,
    input: body(byPage),
    output: record({ jobs: list(failedJob), total: integer, givenUp: integer }),
  },
  '/admin/jobs/count': {
    method: 'GET',
    summary: 'How many jobs are failing, up to 1,000',
    access: owners,
    passive: true,
    output: counted,
  },
  '/admin/jobs/retry': {
    method: 'POST',
    summary: 'Try a failed job now, unless that is already happening',
    access: owners,
    input: oneJob,
    output: done,
  },
  '/admin/jobs/retryAll': {
    method: 'POST',
    summary: 'Try every failed job now',
    access: owners,
    output: counted,
  },
  '/admin/jobs/discard': {
    method: 'POST',
    summary: 'Drop a failed email, or any job that was given up on',
    access: owners,
    input: oneJob,
    output: done,
  },
  '/admin/jobs/discardGivenUp': {
    method: 'POST',
    summary: 'Drop every job that was given up on',
    access: owners,
    output: counted,
  },
} as const satisfies Calls;
