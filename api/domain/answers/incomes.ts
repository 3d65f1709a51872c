import { incomeSpan, type Income } from '#shared/domain/income.ts';
import { parseOwnIncome } from '#shared/domain/input/own-income.ts';
import type { Parsed } from '#shared/domain/input/parsed.ts';

/** In rupees. Hardly anyone on a register earns this in a month, in India or abroad. */
const SURELY_YEARLY = { inIndia: 250_000, abroad: 1_800_000 };

const asMonthly = (text: string) => parseOwnIncome(`${text} per month`);

/** A text that names its own period is believed. */
export function monthlyIncome(text: string): Parsed<Income> {
  const monthly = asMonthly(text);
  return !monthly.ok && /\p{L}/u.test(text) ? parseOwnIncome(text) : monthly;
}

/** The heading names no period, so the text must, or be too large for a month. Else `undefined`. */
export function salary(text: string): Parsed<Income> | undefined {
  const [yearly, monthly] = [parseOwnIncome(text), asMonthly(text)];
  if (!yearly.ok || !monthly.ok || yearly.value === monthly.value) return yearly;
  const inRupees = typeof yearly.value === 'number' || yearly.value.startsWith('INR');
  const isYearly = incomeSpan(yearly.value).min >= SURELY_YEARLY[inRupees ? 'inIndia' : 'abroad'];
  return isYearly ? yearly : undefined;
}
