import { anyone, monitor } from '../access.ts';
import type { Calls } from '../contract.ts';
import { noInput } from '../schema/input.ts';
import { oneOf, record } from '../schema/output.ts';

export const healthCalls = {
  '/ready': {
    method: 'GET',
    summary: 'For a load balancer: 503 while the database is away or this server is stopping',
    access: anyone,
    input: noInput,
    output: record({ status: oneOf(['ready'] as const) }),
  },
  '/metrics': {
    method: 'GET',
    summary: "This server's figures for Prometheus. Refused unless METRICS_TOKEN is set and sent",
    access: monitor,
    input: noInput,
    output: { contentTypes: ['text/plain'] },
  },
} as const satisfies Calls;
