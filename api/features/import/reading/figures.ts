import { plainText } from '#shared/domain/input/clean.ts';
import { cellText, type Cell } from '../sheets/sheet.ts';
import type { Column } from './columns.ts';

// What Excel does to figures, undone where that is certain.

const SCIENTIFIC = /^(\d)(?:[.,](\d+))?e\+?(\d\d?)$/;
const GROUPED = /^\d{1,3}(?:,\d{2,3})+(?:\.00?)?$/;
const ROUNDED = /^\d{6,8}0000$/;
/** One figure, or a range. */
const BARE_FIGURE = /^\d[\d,]*(?:\.\d+)?(?: ?(?:-|to|ते|से) ?\d[\d,]*(?:\.\d+)?)?$/;

/** 9.876543210E+09 and 9876543210.00 as plain digits. `undefined` if some are gone for good. */
export function wholeDigits(text: string): string | undefined {
  const [, first, rest = '', power] = SCIENTIFIC.exec(plainText(text)) ?? [];
  if (!first) return text.replace(/^(\d{4,})[.,]00?$/, '$1');
  return rest.length < Number(power) ? undefined : String(Number(`${first}.${rest}e${power}`));
}

/**
 * 9.87654E+09, opened and saved again, is 9876540000. One such number may be real, but not many,
 * nor one that was rounded with its 91 in front.
 */
export function mobilesOf({ cells }: Column): typeof wholeDigits {
  const rounded = cells.filter((cell) => ROUNDED.test(cellText(cell))).length;
  const lost = rounded > Math.max(1, cells.length / 100) ? ROUNDED : /^91\d{4}0{6}$/;
  return (text) => {
    const digits = wholeDigits(GROUPED.test(text) ? text.replaceAll(',', '') : text);
    return digits && lost.test(digits) ? undefined : digits;
  };
}

/** As a number, the ZIP code 07302 is 7302. */
export const withZipZeros = (text: string, country: string) =>
  country === 'United States' && /^\d{4}$/.test(text) ? `0${text}` : text;

/** As a number, 18.30 is 18.3. A time cell that has lost its format is a fraction of a day. */
export function clockTime(text: string): string {
  if (/^[1-9]\d?[.,][1-5]\d?$/.test(text))
    return text.replace(/[.,](\d+)/, (_, minutes: string) => `.${minutes.padEnd(2, '0')}`);
  if (!/^0[.,](?:\d{3,}|[27]?5)$/.test(text)) return text;
  const minutes = Math.round(Number(text.replace(',', '.')) * 24 * 60);
  return new Date(minutes * 60_000).toISOString().slice(11, 16);
}

const UNITS_IN_HEADINGS: [RegExp, string, number][] = [
  [/\b(?:lakhs?|lacs?|lpa)\b|लाख/, 'lakh', 1000],
  [/\bthousands?\b|हज़?ार/, 'thousand', 10_000],
  [/\b(?:usd|dollars?)\b|\$|डॉलर/, 'usd', Infinity],
  [/\b(?:aed|dirhams?)\b/, 'aed', Infinity],
  [/\blbs?\b/, 'lb', Infinity],
  [/^(?!.*(?:\bft\b|feet|फूट)).*(?:\binch|इंच)/, 'inch', 100],
];

/** Gives a bare figure the unit that the heading names, unless it is too large to be in that unit. */
export function withUnitOf({ heading }: Column): (text: string) => string {
  const [, unit, below = 0] =
    UNITS_IN_HEADINGS.find(([name]) => name.test(plainText(heading))) ?? [];
  return (text) => {
    const figure = plainText(text);
    const fits = BARE_FIGURE.test(figure) && parseFloat(figure.replaceAll(',', '')) < below;
    return fits ? `${figure} ${unit}` : text;
  };
}

/**
 * A number cannot tell 5.1 from 5.10, so such a height is `undefined`, unless the column shows that
 * it kept what was typed: by being text in a workbook, or by a 5.10 elsewhere in a CSV file.
 */
export function heightsOf({ cells }: Column, format: 'csv' | 'xlsx') {
  const texts = cells.filter((cell) => typeof cell === 'string').map(plainText);
  // Shown to two places, 5.4 is saved as 5.40, and then 5.10 may have been 5.1.
  const padded = texts.some((text) => /^[3-7][.,][2-9]0$/.test(text));
  const keptZeros = format === 'xlsx' || texts.some((text) => /^[3-7][.,]10$/.test(text));

  return (cell: NonNullable<Cell>): string | undefined => {
    const text = plainText(cellText(cell));
    const asTyped = typeof cell === 'string' && keptZeros && !padded;
    if (/^[3-7][.,]10?$/.test(text) && !asTyped) return undefined;
    return text.replace(/^([3-7][.,][2-9])0$/, '$1');
  };
}
