import type { Language } from '#shared/domain/languages.ts';

function inUnits(minutes: number): [amount: number, unit: string] {
  if (minutes < 120) return [Math.max(1, minutes), 'minute'];
  if (minutes < 48 * 60) return [minutes / 60, 'hour'];
  return [minutes / (24 * 60), 'day'];
}

/** A rough length of time: "40 minutes", "30 hours", "3 days". */
export function formatDuration(milliseconds: number, language: Language): string {
  const [amount, unit] = inUnits(milliseconds / 60_000);
  return Math.floor(amount).toLocaleString(language, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    numberingSystem: 'latn',
  });
}
