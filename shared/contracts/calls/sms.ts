import { COUNTRIES } from '#shared/domain/places/countries.ts';
import { SMS_FAILURES, SMS_TEMPLATES } from '#shared/domain/sms.ts';
import { owners, smsGateway } from '../access.ts';
import type { Calls } from '../contract.ts';
import { byPage } from '../schema/common.ts';
import { body, listOf, required } from '../schema/input.ts';
import { opaque, version, wholeNumber } from '../schema/kinds.ts';
import { bool, done, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { country } from '../schema/profile-kinds.ts';

const rules = record({
  version: integer,
  /** Messages in one day in India. */
  dailyCap: integer,
  /** Beside India. */
  countries: list(text),
});

export const smsCalls = {
  '/sms/report': {
    method: 'POST',
    summary: "MSG91's delivery report, with MSG91_REPORT_TOKEN as ?token=",
    access: smsGateway,
    queryToken: true,
    input: body({ requestId: required(opaque), status: required(wholeNumber(0, 999)) }),
    output: done,
  },
  '/admin/sms': {
    method: 'GET',
    summary: 'How many text messages were sent, and the rules for sending them',
    access: owners,
    passive: true,
    output: record({
      hasGateway: bool,
      hasReports: bool,
      sent: record({ today: integer, thisMonth: integer, lastMonth: integer }),
      /** What stopped the latest message, if it stops every other too. */
      outage: oneOf(SMS_FAILURES).nullable(),
      rules,
    }),
  },
  '/admin/sms/failures': {
    method: 'POST',
    summary: 'Text messages of the last 30 days that did not arrive, latest first',
    access: owners,
    passive: true,
    input: body(byPage),
    output: record({
      failures: list(
        record({
          id: text,
          at: instant,
          template: oneOf(SMS_TEMPLATES),
          lastDigits: text,
          member: record({ id: text, profileNumber: text }).nullable(),
          cause: oneOf(SMS_FAILURES),
          willRetry: bool,
        }),
      ),
      total: integer,
    }),
  },
  '/admin/sms/save': {
    method: 'POST',
    summary: 'Set the daily cap, and the countries beside India that messages may go to',
    access: owners,
    input: body({
      version: required(version),
      dailyCap: required(wholeNumber(0, 100_000)),
      countries: listOf(required(country), COUNTRIES.length).required('required'),
    }),
    output: rules,
  },
} as const satisfies Calls;
