import { MAX_RUPEES } from '../income.ts';
import { plainText } from './clean.ts';
import { withFigures, withQuarters } from './number-words.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** Someone who types less than this has left out "lakh" or "thousand". */
export const LEAST_AMOUNT = 1000;
export const MAX_TYPED_LENGTH = 80;

const RUPEE_SIGNS = /₹|\/[-=]|rupees?|\binr|\brs\.?|(\d)(?:rs\.?|inr)|रुपये|रुपए|र[ुू]\.?|\bonly|\bctc/g;
export const withoutRupeeSigns = (text: string) => text.replace(RUPEE_SIGNS, '$1 ');

export const YEARLY =
  /(?:per |a |\/ ?)(?:ann?um|year|yr)|p[./]? ?a\b\.?|yearly|annual(?:ly)?|वार्षिक|सालाना|वर्षाला|(?:प्रत[िी]|दर|\/) ?(?:वर्ष[ीा]?|साल)/g;
const MONTHLY =
  /(?:per |a |\/ ?)(?:month|mth|mo?\b)|p[./]? ?m\b\.?|monthly|मासिक|(?:दर|प्रत[िी]) ?महा|महिन्याला|(?:प्रत[िी]|दर|हर|\/)? ?(?:माह|मह[िी]न[ाे])/g;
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
    if (
      amount >= previousUnit ||
      (previousUnit > LEAST_AMOUNT && sum > 0 && amount < LEAST_AMOUNT)
    ) {
      return undefined;
    }
    sum += amount;
    previousUnit = unit;
  }
  return sum;
}

/** Words around an income that change nothing in it. */
const ASIDES =
  /[()[\]:]|^~|\b(?:package|pkg|salary|income|gross|net|in[ -]?hand|approx(?:imately)?|around|about)\b\.?|पॅकेज|पैकेज|पगार|वेतन|उत्पन्न|^आय|अंदाजे|सुमारे|लगभग|करीब/g;

/** How often the amount is paid, and the text without the words that say so. */
export function periodOf(typed: string): Parsed<{ timesAYear: number; rest: string }> {
  const text = plainText(typed);
  if (text.length > MAX_TYPED_LENGTH) return refuse('incomeInvalid');
  const monthly = text.search(MONTHLY) >= 0;
  if (monthly && text.search(YEARLY) >= 0) return refuse('incomeOneFigure');
  const figures = withQuarters(withFigures(text), (quarters) => `.${quarters * 25}`);
  const rest = plainText(figures.replace(MONTHLY, ' ').replace(YEARLY, ' ')).replace(ASIDES, ' ');
  return accept({ timesAYear: monthly ? 12 : 1, rest });
}

/** One figure in whole rupees a year, as a filter or a preference needs it. */
export function parseIncome(typed: string): Parsed<number> {
  const period = periodOf(typed);
  if (!period.ok) return period;

  const figures = plainText(withoutRupeeSigns(period.value.rest));
  const amount = sumOfTerms(figures);
  if (amount === undefined) {
    return refuse(TWO_FIGURES.test(figures) ? 'incomeOneFigure' : 'incomeInRupees');
  }
  if (amount > 0 && amount < LEAST_AMOUNT) return refuse('incomeNeedsUnit');

  const rupees = Math.round(amount * period.value.timesAYear);
  return rupees <= MAX_RUPEES ? accept(rupees) : refuse('incomeTooHigh');
}
