import { cleanText } from './input/clean.ts';

interface Name {
  firstName: string;
  middleName?: string | null;
  lastName?: string | null;
}

/** A card may leave the middle name out, or put the surname or the initials first. */
export const namesOnCard = ({ firstName: first, middleName: middle, lastName: last }: Name) =>
  [
    [first, middle, last],
    [first, last],
    [last, first, middle],
    [middle, last, first],
  ].map((parts) => parts.filter(Boolean).join(' '));

/**
 * Passwords to try on a downloaded e-Aadhaar, likeliest first: the first four characters of the
 * name in capitals, then the year of birth. Spaces are skipped and dots count. The card may
 * punctuate a name differently from the profile, so each is also tried with letters alone.
 */
export function aadhaarPdfPasswords(fullNames: string[], dateOfBirth: string): string[] {
  const names = fullNames.map((name) => cleanText(name).toUpperCase().replaceAll('’', "'"));
  const spellings = [
    ...names,
    ...names.map((name) => name.replace(/[^\p{L}\p{M}]/gu, '')),
    ...names.map((name) => name.replace(/(?<=^|[ .])([A-Z])(?: |$)/g, '$1. ')),
  ];
  const starts = spellings.map((name) => name.replaceAll(' ', '').slice(0, 4)).filter(Boolean);
  return [...new Set(starts)].map((start) => start + dateOfBirth.slice(0, 4));
}
