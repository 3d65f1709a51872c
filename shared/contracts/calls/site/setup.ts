import { SETUP_STEPS } from '#shared/domain/setup.ts';
import { owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { body, listOf, required } from '../../schema/input.ts';
import { choice } from '../../schema/kinds.ts';
import { bool, day, list, oneOf, record } from '../../schema/output.ts';

const setup = record({
  /** Those that are neither done nor dismissed. */
  steps: list(oneOf(SETUP_STEPS)),
  /** Given from when the bureau's registration is nearly due for renewal. */
  renewal: record({ dueOn: day, isOverdue: bool }).nullable(),
});

export const setupCalls = {
  '/admin/setup': {
    method: 'GET',
    summary: "What is left to set up, and whether the bureau's registration is due for renewal",
    access: owners,
    output: setup,
  },
  '/admin/setup/dismiss': {
    method: 'POST',
    summary: 'Take steps off the set-up list, for every owner',
    access: owners,
    input: body({
      steps: listOf(required(choice(SETUP_STEPS)), SETUP_STEPS.length).required('required'),
    }),
    output: setup,
  },
} as const satisfies Calls;
