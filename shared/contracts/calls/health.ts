import { anyone, monitor } from '../access.ts';
import type { Calls } from '../contract.ts';
import { body, noInput, optional } from '../schema/input.ts';
import { choice } from '../schema/kinds.ts';
import { oneOf, record } from '../schema/output.ts';

export const healthCalls = {
  '/ready': {
    method: 'GET',
    summary:
      '503 while the database is away, this server is stopping, or (unless `need` is `reads`) the disk is full',
    access: anyone,
    input: body({ need: optional(choice(['reads'] as const)) }),
    output: record({ status: oneOf(['ready', 'readOnly'] as const) }),
  },
  '/metrics': {
    method: 'GET',
    summary: "This server's figures for Prometheus. Refused unless METRICS_TOKEN is set and sent",
    access: monitor,
    input: noInput,
    output: { contentTypes: ['text/plain'] },
  },
} as const satisfies Calls;
