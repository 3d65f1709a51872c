import { GENDERS } from '#shared/domain/choices.ts';
import { MOST_PLAN_MONTHS } from '#shared/domain/plans.ts';
import { cashiers, owners } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { plan } from '../../records/plan.ts';
import { body, flag, listOf, optional, required } from '../../schema/input.ts';
import * as kind from '../../schema/kinds.ts';
import { list, record } from '../../schema/output.ts';
import { inEachLanguage } from '../../schema/translations.ts';

export const planCalls = {
  '/admin/plans': {
    method: 'GET',
    summary: 'Every plan, retired ones too. The first is the standard year',
    access: cashiers,
    output: record({ plans: list(plan) }),
  },
  '/admin/plans/save': {
    method: 'POST',
    summary: 'Add a plan, or edit the one with `planId`. Payments keep the terms that they had',
    access: owners,
    input: body({
      planId: optional(kind.opaque),
      version: optional(kind.version),
      /** A language that is left out gets the first name that is given. */
      name: inEachLanguage(kind.text(60)),
      price: required(kind.price),
      /** Needed unless `untilMarriage`. */
      months: optional(kind.wholeNumber(1, MOST_PLAN_MONTHS)),
      untilMarriage: flag(),
      /** Left out, these two stay as they were. A new plan is for everyone, and is sold online. */
      genders: listOf(required(kind.choice(GENDERS)), GENDERS.length).min(1, 'required'),
      online: flag(),
    }),
    output: plan,
  },
  '/admin/plans/retire': {
    method: 'POST',
    summary: 'Stop selling a plan, or with `retired: false` sell it again. Its members keep it',
    access: owners,
    input: body({ planId: required(kind.opaque), retired: flag() }),
    output: plan,
  },
} as const satisfies Calls;
