import { incomeSpan, type Income } from '#shared/domain/income.ts';
import { parseOwnIncome } from '#shared/domain/input/own-income.ts';
import { refuse, type Parsed } from '#shared/domain/input/parsed.ts';
import { monthlyIncome, salary } from '../../answers/incomes.ts';
import type { Statement } from '../entry.ts';
import type { Findings } from '../findings.ts';
import { anyOf } from '../text.ts';
import { longestRun } from './runs.ts';

const MONTHLY = anyOf('month\\S*, मासिक, दरमहा, महिन\\S+, महीन\\S+, प्रतिमाह, mahina, darmaha');
const YEARLY = anyOf(
  'annual\\S*, annum, year\\S*, pa, package, ctc, वार्षिक, सालाना, प[ॅै]केज, varshik',
);
const PAY = anyOf('salary, pay, पगार, वेतन, सैलरी, तनख्वाह, pagar, vetan');
/** A bare 6.5 under one of these labels is in lakhs. */
const IN_LAKHS = /la(?:kh|c)|lpa|package|ctc|लाख|पॅकेज|पैकेज/i;
const OF_FAMILY = anyOf('family, household, कौटुंबिक, पारिवारिक, कुटुंबाचे');
/** A figure that can only be money, for lines that have no label for it. */
export const MONEY =
  /\d ?(?:lpa|la(?:kh|c)s?\b|लाख|हज़?ार|\/-|k\b|per (?:month|annum|year)|p\.[am]\b|रुप)|[\u0900-\u0963] लाख|(?:₹|\$|£|€|\b(?:rs|inr|usd|aed)\.?|र[ुू]\.) ?\d/i;

/** In rupees. With no period beside it, less than this is a month's pay. */
const SURELY_MONTHLY = 100_000;
/** A year's income outside these is more often a slip than a fact. */
const USUAL = { least: 36_000, most: 50_000_000 };

const rupeesOf = (income: Income) => incomeSpan(income).max;

function parseAmount(text: string): Parsed<Income> {
  const income = parseOwnIncome(text.replace(/\bmahina|\bdarmaha|\bprati mah\b/i, 'monthly'));
  // A year, an age or a count is no income.
  return income.ok && /^(?:19|20)\d\d$|^0$/.test(text) ? refuse('incomeInvalid') : income;
}

/** The period comes from the figure's own words, else from the label or the words around it. */
function yearlyIncome(read: string, around: string): { income?: Parsed<Income>; unsure?: boolean } {
  const text = read.replace(/\bmahina|\bdarmaha|\bprati mah\b/i, 'monthly');
  if (MONTHLY.test(around) && !/lpa/i.test(text)) return { income: monthlyIncome(text) };
  if (YEARLY.test(around) || YEARLY.test(text)) return { income: parseOwnIncome(text) };
  const clear = salary(text);
  if (clear) return { income: clear };
  const asYearly = parseOwnIncome(text);
  const isSmall = asYearly.ok && rupeesOf(asYearly.value) < SURELY_MONTHLY;
  const isPay = PAY.test(around);
  return {
    income: isSmall || (isPay && !/\$|usd/i.test(text)) ? monthlyIncome(text) : asYearly,
    unsure: !(isSmall && isPay),
  };
}

export function readIncome(from: Statement, found: Findings): void {
  const unit = IN_LAKHS.test(from.caption) && /^\d\d?(?:\.\d\d?)?$/.test(from.value) ? ' lakh' : '';
  const [own = ''] = from.value.split(/\n| \+ (?=\D)/);
  if (OF_FAMILY.test(own.split(/\d/)[0] ?? '') || /^\W*\D{0,20}\d[^,(]*\(family/i.test(own)) return;
  const amount = longestRun(own + unit, parseAmount);
  if (!amount) return;
  const saysMore = MONEY.test(amount.rest) || /\d{4}/.test(amount.rest);
  const { income, unsure } = yearlyIncome(
    amount.read,
    `${from.caption} ${saysMore ? '' : amount.rest}`,
  );
  if (!income?.ok) return;
  const isOdd = rupeesOf(income.value) < USUAL.least || rupeesOf(income.value) > USUAL.most;
  // The forms know no riyal or dinar without its country.
  if (/ri?yal|dinar|रियाल|दिनार/i.test(amount.rest)) return;
  found.give('income', `${income.value}`, from, {
    read: amount.read,
    unsure: unsure || isOdd || saysMore,
  });
}
