import { formatDayOf, formatInstant } from '#shared/domain/format.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

// These write in the reader's language. `useTranslation` draws a component again when it changes.

export const formatWhen = (instant: string) => formatInstant(instant, currentLanguage());
export const formatDay = (instant: string) => formatDayOf(instant, currentLanguage());

const indianGrouping = new Intl.NumberFormat('en-IN');

/** 1,23,456 in every language, as rupees are shown. */
export const formatCount = (count: number) => indianGrouping.format(count);

function inUnits(minutes: number): [amount: number, unit: string] {
  if (minutes < 120) return [Math.max(1, minutes), 'minute'];
  if (minutes < 48 * 60) return [minutes / 60, 'hour'];
  return [minutes / (24 * 60), 'day'];
}

/** A rough length of time: "40 minutes", "30 hours", "3 days". */
export function formatDuration(milliseconds: number): string {
  const [amount, unit] = inUnits(milliseconds / 60_000);
  return Math.floor(amount).toLocaleString(currentLanguage(), {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    numberingSystem: 'latn',
  });
}
