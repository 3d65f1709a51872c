import type { InferType } from 'yup';
import { GENDERS } from '#shared/domain/choices.ts';
import { bool, integer, list, oneOf, record, text } from '../schema/output.ts';

/** What a payment bought. It is stored with the payment and its receipt: add only optional fields. */
const planBought = record({
  id: text,
  name: record({ en: text, hi: text, mr: text }),
  /** `null` means until marriage. */
  months: integer.nullable(),
});
export type PlanBought = InferType<typeof planBought>;

export const plan = planBought.shape({
  /** Goes up with every edit. */
  version: integer,
  /** Whole rupees, with any GST. 0 is free. */
  price: integer,
  /** Who may take it. */
  genders: list(oneOf(GENDERS)),
  /** Otherwise only staff see it, and sell it. */
  online: bool,
  retired: bool,
});
export type Plan = InferType<typeof plan>;

/** Left out where the payment was for the standard year. */
export const anyPlanBought = planBought.optional().default(undefined);
