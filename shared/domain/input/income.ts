import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MAX_RUPEES = 2_000_000_000;
/** Someone who types less than this has left out "lakh" or "thousand". */
const MIN_RUPEES = 1000;
export const MAX_TYPED_LENGTH = 80;

const RUPEE_SIGNS = /₹|\/[-=]|rupees?|\binr|\brs\.?|(\d)(?:rs\.?|inr)|रुपये|रुपए|र[ुू]\.?|\bonly|\bctc/g;
export const withoutRupeeSigns = (text: string) => text.replace(RUPEE_SIGNS, '$1 ');

export const YEARLY =
  /(?:per |a |\/ ?)(?:annum|year|yr)|p\.? ?a\b\.?|yearly|annual(?:ly)?|वार्षिक|सालाना|वर्षाला|(?:प्रति|दर|\/) ?(?:वर्ष[ीा]?|साल)/g;
const MONTHLY =
  /(?:per |a |\/ ?)(?:month|mo?\b)|p\.? ?m\b\.?|monthly|मासिक|दरमहा|महिन्याला|(?:प्रति|दर|हर|\/)? ?(?:माह|मह[िी]न[ाे])/g;
const UNITS: [RegExp, number][] = [
  [/^(?:cr?|crores?|कोटी|करोड़?)$/, 10_000_000],
  [/^(?:mn|millions?)$/, 1_000_000],
  [/^(?:l|la(?:kh?|ck?)s?|लाख|लक्ष)$/, 100_000],
  [/^(?:k|thousands?|ha[jz]aa?r|हज़?ार)$/, 1000],
  [/^$/, 1],
];

const TERM = /(\d+(?:[, ]\d{2,3}(?!\d))*(?:\.\d+)?|\.\d+) ?([\p{L}\p{M}]*)\.? ?/guy;
// Lakh grouping or thousand grouping. "7,5" is neither, and must not be read as 75.
const WELL_GROUPED = /^(?:\d*|\d{1,3}(?:[, ]\d{2,3})*[, ]\d{3})(?:\.\d+)?$/;
const TWO_FIGURES = /\d\D*(?:-|to|or|ते|से)\D*\d/;

/** Adds up "7 lakh 50 thousand". Each unit must be smaller than the one before it. */
export function sumOfTerms(text: string): number | undefined {
  const terms = [...text.matchAll(TERM)];
  if (terms.length === 0 || terms.map(([term]) => term).join('') !== text) return undefined;

  let sum = 0;
  let previousUnit = Infinity;
  for (const [, figure = '', word = ''] of terms) {
    const unit = UNITS.find(([names]) => names.test(word))?.[1];
    if (!unit || !WELL_GROUPED.test(figure) || (word && figure.includes(' '))) return undefined;
    const amount = Number(figure.replace(/[, ]/g, '')) * unit;
    // "7 lakh 50" means 50 thousand to some people and 50 rupees to others.
    if (amount >= previousUnit || (previousUnit > MIN_RUPEES && sum > 0 && amount < MIN_RUPEES)) {
      return undefined;
    }
    sum += amount;
    previousUnit = unit;
  }
  return sum;
}

/** An income in whole rupees a year. */
export function parseIncome(typed: string): Parsed<number> {
  const text = plainText(typed);
  if (text.length > MAX_TYPED_LENGTH) return refuse('incomeInvalid');

  const monthly = text.search(MONTHLY) >= 0;
  if (monthly && text.search(YEARLY) >= 0) return refuse('incomeOneFigure');

  const figures = plainText(withoutRupeeSigns(text).replace(MONTHLY, ' ').replace(YEARLY, ' '));
  const amount = sumOfTerms(figures);
  if (amount === undefined) {
    return refuse(TWO_FIGURES.test(figures) ? 'incomeOneFigure' : 'incomeInvalid');
  }
  if (amount > 0 && amount < MIN_RUPEES) return refuse('incomeNeedsUnit');

  const rupees = Math.round(amount * (monthly ? 12 : 1));
  return rupees <= MAX_RUPEES ? accept(rupees) : refuse('incomeTooHigh');
}
