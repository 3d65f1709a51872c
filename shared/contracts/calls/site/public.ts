import { mixed } from 'yup';
import { STATES } from '#shared/domain/states.ts';
import { anyone, monitor } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { body, optional, required } from '../../schema/input.ts';
import { choice } from '../../schema/kinds.ts';
import { list, oneOf, record, text } from '../../schema/output.ts';
import { pinCode, state } from '../../schema/profile-kinds.ts';
import { site } from '../../site.ts';

export const publicSiteCalls = {
  '/health': {
    method: 'GET',
    summary: 'Answers 200 once the server and its database are ready',
    access: anyone,
    output: record({ status: oneOf(['ready'] as const) }),
  },
  '/site': {
    method: 'GET',
    summary: "The operator's public settings",
    access: anyone,
    output: site,
  },
  '/openapi.json': {
    method: 'GET',
    summary: 'Every call, as OpenAPI 3.1',
    access: anyone,
    bare: true,
    output: mixed<object>().defined().meta({ type: 'object' }),
  },
  '/places/districts': {
    method: 'GET',
    summary: "A state's districts",
    access: anyone,
    input: body({ state: required(state) }),
    output: record({ districts: list(text) }),
  },
  '/places/pinCode': {
    method: 'GET',
    summary: 'The districts that a PIN code covers',
    access: anyone,
    input: body({ pincode: required(pinCode) }),
    output: record({ places: list(record({ district: text, state: oneOf(STATES) })) }),
  },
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
    output: { contentTypes: ['text/plain'] },
  },
} as const satisfies Calls;
