import { dayInIndia, timeInIndia } from './calendar.ts';
import type { Language } from './languages.ts';

const LAKH = 100_000;
const CRORE = 10_000_000;
const LARGE_UNITS: Record<Language, { lakh: string; crore: string }> = {
  en: { lakh: 'lakh', crore: 'crore' },
  hi: { lakh: 'लाख', crore: 'करोड़' },
  mr: { lakh: 'लाख', crore: 'कोटी' },
};

/** Hindi and Marathi name the part of the day. Each word holds until the hour beside it. */
// prettier-ignore
const PARTS_OF_DAY: Record<Exclude<Language, 'en'>, [number, string][]> = {
  hi: [[4, 'रात'], [12, 'सुबह'], [16, 'दोपहर'], [20, 'शाम'], [24, 'रात']],
  mr: [[3, 'रात्री'], [6, 'पहाटे'], [12, 'सकाळी'], [17, 'दुपारी'], [20, 'संध्याकाळी'], [24, 'रात्री']],
};

/** ₹7,50,000 in every language: Intl's own Marathi format has no lakh grouping. */
export function formatRupees(rupees: number): string {
  const [whole = '', paise] = Math.abs(rupees).toFixed(2).split('.');
  const grouped = whole.replace(/\B(?=(?:\d\d)*\d{3}$)/g, ',');
  return `${rupees <= -0.005 ? '-' : ''}₹${grouped}${paise === '00' ? '' : `.${paise}`}`;
}

/** ₹7.5 lakh. Cut at two decimals, so that an income is never overstated. */
export function formatIncomeShort(rupees: number, language: Language): string {
  if (rupees < LAKH) return formatRupees(rupees);
  const { lakh, crore } = LARGE_UNITS[language];
  const [unit, name] = rupees < CRORE ? [LAKH, lakh] : [CRORE, crore];
  return `₹${Math.floor(rupees / (unit / 100)) / 100} ${name}`;
}

// Making a formatter is slow, and a table shows hundreds of dates.
const formatters = new Map<string, Intl.DateTimeFormat>();

function nameOf(part: 'month' | 'weekday', day: string, language: Language): string {
  const key = `${part} ${language}`;
  const width = part === 'month' && language === 'en' ? 'short' : 'long';
  const formatter =
    formatters.get(key) ?? new Intl.DateTimeFormat(language, { [part]: width, timeZone: 'UTC' });
  formatters.set(key, formatter);
  return formatter.format(new Date(day));
}

/** 05 Jun 1995. */
export function formatDate(day: string, language: Language): string {
  return `${day.slice(8)} ${nameOf('month', day, language)} ${day.slice(0, 4)}`;
}

/** Monday, 05 Jun 1995. */
export function formatLongDate(day: string, language: Language): string {
  return `${nameOf('weekday', day, language)}, ${formatDate(day, language)}`;
}

/** "18:30" gives 06:30 pm, or संध्याकाळी 6:30. */
export function formatTime(time: string, language: Language): string {
  const hour = Number(time.slice(0, 2));
  const clock = `${hour % 12 || 12}:${time.slice(3, 5)}`;
  if (language === 'en') return `${clock.padStart(5, '0')} ${hour < 12 ? 'am' : 'pm'}`;
  return `${PARTS_OF_DAY[language].find(([until]) => hour < until)?.[1]} ${clock}`;
}

/** The date in India of an ISO timestamp. */
export function formatDayOf(timestamp: string, language: Language): string {
  return formatDate(dayInIndia(Date.parse(timestamp)), language);
}

/** The date and time in India of an ISO timestamp. */
export function formatInstant(timestamp: string, language: Language): string {
  const time = formatTime(timeInIndia(Date.parse(timestamp)), language);
  return `${formatDayOf(timestamp, language)}, ${time}`;
}
