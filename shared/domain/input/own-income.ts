import {
  CURRENCIES,
  incomeOf,
  incomeSpan,
  MAX_RUPEES,
  type Currency,
  type Income,
} from '../income.ts';
import { OPEN_ENDS, unbent } from '../preferences/ranges.ts';
import { plainText } from './clean.ts';
import { LEAST_AMOUNT, periodOf, sumOfTerms, withoutRupeeSigns } from './income.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** Signs and words besides the ISO code. Riyals and dinars are several currencies, so have none. */
const OTHER_NAMES: Partial<Record<Currency, string>> = {
  USD: String.raw`us ?\$|(?:us|american) dollars?`,
  CAD: String.raw`ca?n?\$|canadian`,
  AUD: String.raw`au?\$|australian`,
  NZD: String.raw`nz\$|(?:nz|new zealand) dollars?`,
  SGD: String.raw`sg?\$|singapore dollars?`,
  HKD: String.raw`hk\$`,
  EUR: '€|euros?|य[ुू]रो',
  GBP: '£|pounds?(?: sterling)?|पाउंड|पाऊंड|पौंड',
  AED: String.raw`(?:uae )?dirhams?|dhs?\.?|दिरहम|दिऱ्हाम|दिरहाम`,
  SAR: 'saudi ri?yals?|sr',
  QAR: 'qatari ri?yals?|qr',
  OMR: 'omani riy?als?',
  KWD: 'kuwaiti dinars?|kd',
  BHD: 'bahraini dinars?|bd',
  JPY: 'yen|येन',
  CHF: 'swiss francs?',
  MYR: 'ringgits?|rm',
};
const FOREIGN = CURRENCIES.filter((currency) => currency !== 'INR').map((currency) => {
  const names = [currency.toLowerCase(), OTHER_NAMES[currency] ?? []].flat().join('|');
  return { currency, names: new RegExp(`(^|[^a-z])(?:${names})(?![a-z])`, 'g') };
});
const DOLLARS = /\$|dollars?|डॉलर्स|ड[ॉा]लर/g;
const RUPEES = /₹|rupee|\binr|\brs(?![a-z])|र[ुू]प/;

/** Dollars are American unless the text says whose they are. `undefined` for two currencies. */
function currencyIn(typed: string): { currency: Currency; rest: string } | undefined {
  // "120kUSD" and "120k$": the k is no part of the currency's name.
  const text = typed.replace(/(\d)k(?=[a-z]{3}|\$)/g, '$1k ');
  const [named, another] = FOREIGN.filter(({ names }) => text.search(names) >= 0);
  const currency = named?.currency ?? (text.search(DOLLARS) >= 0 ? 'USD' : 'INR');
  if (currency === 'INR') return { currency, rest: text };
  if (another || RUPEES.test(text)) return undefined;
  const rest = (named ? text.replace(named.names, '$1 ') : text).replace(DOLLARS, ' ');
  return { currency, rest: rest.replace(/(\d) ?m\b/g, '$1 million') };
}

const BETWEEN = /^(?:between |from )?(.+?) ?(?:-|~|to|or|and|ते|से) ?(\.?\d.*?) ?(?:तक|पर्यंत)?$/;

/** The two ends, in whatever currency and period. An open upper end is `null`. */
function endsOf(text: string): [from: number, to: number | null] | undefined {
  const figure = (part: string) => sumOfTerms(unbent(part));
  const only = figure(text);
  if (only !== undefined) return [only, only];
  if (/^-|-$/.test(text)) return undefined;

  // "10+ lakh" is "10 lakh+".
  const open = text.replace(/(\d) ?\+(\D+)$/, '$1$2+');
  for (const [end, words] of OPEN_ENDS) {
    const amount = words.test(open) ? figure(open.replace(words, '')) : undefined;
    if (amount !== undefined) return end === 'min' ? [amount, null] : [0, amount];
  }

  const [, first = '', second = ''] = BETWEEN.exec(text) ?? [];
  const [from, to] = [figure(first), figure(second)];
  if (from === undefined || to === undefined) return undefined;
  // In "5-8 lakh" the first figure shares the unit of the second. In "50000-1 lakh" it does not.
  const unit = /^[\d.]+ ?(\D+)$/.exec(second)?.[1];
  const shared = unit && from < LEAST_AMOUNT ? figure(`${first} ${unit}`) : undefined;
  return [shared ?? from, to];
}

/** A member's own income for a year: one figure or a range, in rupees or another currency. */
export function parseOwnIncome(typed: string): Parsed<Income> {
  const period = periodOf(typed);
  if (!period.ok) return period;
  const money = currencyIn(period.value.rest);
  if (!money) return refuse('incomeOneFigure');
  const { currency, rest } = money;
  const ends = endsOf(plainText(withoutRupeeSigns(rest)).replaceAll('\u093c', ''));
  if (!ends) return refuse('incomeInvalid');

  const { timesAYear } = period.value;
  // A month's pay in dinars may well be under a thousand.
  const least = currency === 'INR' ? LEAST_AMOUNT : LEAST_AMOUNT / timesAYear;
  if (ends.some((amount) => amount && amount < least)) return refuse('incomeNeedsUnit');
  const yearly = (amount: number) => Math.round(amount * timesAYear);
  const [from, to] = [yearly(ends[0]), ends[1] === null ? null : yearly(ends[1])];
  if (to !== null && from > to) return refuse('rangeReversed');
  const income = incomeOf({ currency, from, to });
  return incomeSpan(income).max <= MAX_RUPEES ? accept(income) : refuse('incomeTooHigh');
}
