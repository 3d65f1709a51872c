import { formatIncomeShort, formatRupees } from './format.ts';
import type { Language } from './languages.ts';

/**
 * A year's income as it is stored: whole rupees, or a text for a range or another currency, such as
 * "INR 500000-800000", "INR 1000000+" or "USD 120000".
 */
export type Income = number | string;

export const MAX_RUPEES = 2_000_000_000;

/** Round figures near the market rates of 2025. They only order incomes: no profile shows the result. */
// prettier-ignore
const RUPEES_FOR_ONE = {
  INR: 1, USD: 85, EUR: 100, GBP: 115, CAD: 60, AUD: 55, NZD: 50, SGD: 65, CHF: 105, AED: 23, SAR: 23,
  QAR: 23, OMR: 220, KWD: 280, BHD: 225, JPY: 0.6, CNY: 12, HKD: 11, TWD: 2.8, KRW: 0.06, MYR: 20,
  THB: 2.6, IDR: 0.005, PHP: 1.5, SEK: 9, NOK: 8.5, DKK: 13, PLN: 23, CZK: 4, RUB: 1, ILS: 25,
  ZAR: 5, KES: 0.7, MUR: 1.9, NPR: 0.625, LKR: 0.3, BDT: 0.7, MXN: 4.5, BRL: 15,
};
export type Currency = keyof typeof RUPEES_FOR_ONE;
export const CURRENCIES = Object.keys(RUPEES_FOR_ONE) as Currency[];

const SIGNS: Partial<Record<Currency, string>> = { USD: 'US$', EUR: '€', GBP: '£' };

/** `to` is `null` for "or more", and equals `from` for one figure. */
interface Amounts {
  currency: Currency;
  from: number;
  to: number | null;
}

export function incomeOf({ currency, from, to }: Amounts): Income {
  if (to === from) return currency === 'INR' ? from : `${currency} ${from}`;
  return `${currency} ${from}${to === null ? '+' : `-${to}`}`;
}

function amountsOf(income: Income): Amounts {
  const [, currency = 'INR', from, to = from, orMore] =
    /^(?:([A-Z]{3}) )?(\d+)(?:-(\d+)|(\+))?$/.exec(String(income)) ?? [];
  return { currency: currency as Currency, from: Number(from), to: orMore ? null : Number(to) };
}

export const isForeignIncome = (income: Income) => amountsOf(income).currency !== 'INR';

/**
 * The rupees a year by which an income is filtered, sorted and matched. Foreign money is rounded
 * to two digits, as its rate is no better. "10 lakh or more" promises only 10 lakh.
 */
export function incomeSpan(income: Income): { min: number; max: number } {
  if (typeof income === 'number') return { min: income, max: income };
  const { currency, from, to } = amountsOf(income);
  const inRupees = (amount: number) =>
    currency === 'INR'
      ? amount
      : Math.round(Number((amount * RUPEES_FOR_ONE[currency]).toPrecision(2)));
  return { min: inRupees(from), max: inRupees(to ?? from) };
}

/** ₹5,00,000 – ₹8,00,000 or US$120,000. With a language, rupees are short: ₹5–8 lakh. */
export function formatIncome(income: Income, language?: Language): string {
  const { currency, from, to } = amountsOf(income);
  function money(amount: number) {
    if (currency !== 'INR')
      return (
        (SIGNS[currency] ?? `${currency} `) + String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',')
      );
    return language ? formatIncomeShort(amount, language) : formatRupees(amount);
  }
  if (to === from) return money(from);
  if (to === null) return `${money(from)}+`;
  return `${money(from)} – ${money(to)}`.replace(/^(₹[\d.]+) (\S+) – ₹([\d.]+ \2)$/, '$1–$3');
}
