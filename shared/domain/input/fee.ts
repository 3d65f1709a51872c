import { MAX_FEE_RUPEES } from '../site-settings.ts';
import { plainText } from './clean.ts';
import { MAX_TYPED_LENGTH, sumOfTerms, withoutRupeeSigns, YEARLY } from './income.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** Whole rupees, from "701", "₹ 1,100/-" or "Rs. 501 per year". */
export function parseFee(typed: string, least: 0 | 1 = 1): Parsed<number> {
  const text = plainText(typed);
  if (text.length > MAX_TYPED_LENGTH) return refuse('feeInvalid');
  const amount = sumOfTerms(plainText(withoutRupeeSigns(text).replace(YEARLY, ' ')));
  if (amount === undefined) return refuse('feeInvalid');

  const rupees = Math.round(amount * 100) / 100;
  if (!Number.isInteger(rupees)) return refuse('feeHasPaise');
  return rupees >= least && rupees <= MAX_FEE_RUPEES ? accept(rupees) : refuse('feeRange');
}
