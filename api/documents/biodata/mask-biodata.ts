import { latinDigits } from '#shared/domain/input/clean.ts';
import { maskPage } from '../masking/mask-page.ts';
import { grown, heightOf } from '../masking/patch.ts';
import type { Page } from '../pixels.ts';
import type { Cell } from './cell.ts';

/** Mobile numbers, dates, PIN codes and amounts. Staff need these to check a draft. */
const HARMLESS =
  /(?<!\d)(?:(?:\+91[ -]?|91[ -]|0)?[6-9]\d{4}[ -]?\d{5}|\d\d?([./-])\d\d?\1\d{4}|\d+(?:,\d\d)*,\d{3})(?!\d)/g;

function mayHoldNumber({ text, doubtful = [] }: Cell): boolean {
  const rest = latinDigits(text).replace(HARMLESS, '');
  const digits = rest.replace(/\D/g, '').length;
  const isUnread = doubtful.join('').length > text.length / 2 && rest === latinDigits(text);
  // The groups of a number can stand so far apart that each is a cell.
  return isUnread || digits >= 9 || /(?<!\d)\d{4}\s*$/.test(rest);
}

/**
 * Masks the page in place, as a document is masked. Print that was read already and holds no such
 * number is not read again, which leaves little besides the pictures on the page.
 */
export async function maskBiodata(page: Page, cells: Cell[]): Promise<void> {
  const plain = cells
    .filter((cell) => !mayHoldNumber(cell))
    .map(({ patch }) => grown(patch, 0.2 * heightOf(patch), 0.3 * heightOf(patch)));
  const seen = cells
    .filter(mayHoldNumber)
    .map(({ patch, text }) => ({ patch, words: [{ ...patch, text }] }));

  const text = [...seen, ...(page.text ?? [])].map(({ patch, words }) => ({
    patch,
    words: words.map((word) => ({
      ...word,
      text: latinDigits(word.text).replace(HARMLESS, 'other'),
    })),
  }));
  await maskPage({ ...page, text }, () => undefined, plain);
}
