import { addMonths, addYears } from './calendar.ts';
import type { Gender } from './choices.ts';

/** The id of the plan that every site has: a year, at the fee in its settings. */
export const STANDARD_PLAN = 'standard';

export const MOST_PLAN_MONTHS = 120;

/**
 * "Until marriage" is stored as this many years. So every comparison of `paidUntil` holds for it,
 * and refunding it leaves whatever else was paid for.
 */
const UNTIL_MARRIAGE_YEARS = 400;

/** A membership that ends after this has no end date. */
export const LAST_REAL_END = Date.UTC(2300, 0);

export const isUntilMarriage = (paidUntil: number | null) => (paidUntil ?? 0) > LAST_REAL_END;

/** `months` is `null` for "until marriage". */
export const addLength = (instant: number, months: number | null) =>
  months === null ? addYears(instant, UNTIL_MARRIAGE_YEARS) : addMonths(instant, months);

/** Every plan is open to someone whose profile does not yet give a gender. */
export const isOpenTo = (plan: { genders: Gender[] }, gender: Gender | null | undefined) =>
  !gender || plan.genders.includes(gender);
