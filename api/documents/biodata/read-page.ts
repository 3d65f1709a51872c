import { looksLikeBiodata } from '#api/domain/biodata/looks-like-biodata.ts';
import { heightOf, type Patch } from '../masking/patch.ts';
import type { Page, TextLine } from '../pixels.ts';
import { median, type Cell } from './cell.ts';
import { isInOldFont } from './old-font.ts';
import { readPicture } from './picture/read-picture.ts';
import { findPortrait } from './portrait.ts';

export interface ReadPage {
  cells: Cell[];
  /** How far the page is turned clockwise. */
  angle: number;
  portrait: Patch | undefined;
}

/** Times the height of the print. */
const WIDE_GAP = 1;

function cellsOfLine({ patch, words }: TextLine): Cell[] {
  const cells: Cell[] = [];
  for (const { text, left, right } of words) {
    const last = cells.at(-1);
    if (last && left - last.right < WIDE_GAP * heightOf(patch)) {
      Object.assign(last, { text: `${last.text} ${text}`, right, patch: { ...last.patch, right } });
    } else cells.push({ ...patch, text, left, right, patch: { ...patch, left, right } });
  }
  return cells;
}

/**
 * Few programs store Devanagari in a PDF as it is spoken, and the faults cannot be told from the
 * text alone. A line or two of it, such as an invocation, does no harm.
 */
function isSound(cells: Cell[]): boolean {
  const isBroken = ({ text }: Cell) => /[\p{Script=Devanagari}\p{Cc}\ufffd]/u.test(text);
  const text = cells.map((cell) => cell.text).join('\n');
  const hasLabels = looksLikeBiodata([{ text }]);
  const [, second] = cells.map(({ top }) => top).sort((one, other) => one - other);
  const isInvocation = (cell: Cell) =>
    cell.top <= (second ?? 0) && /नमः|श्री|ॐ|॥|।।|\|\|/.test(cell.text);
  return hasLabels && !isInOldFont(text) && cells.filter(isBroken).every(isInvocation);
}

/** Takes a PDF's own text where that is sound, and otherwise reads the picture. */
export async function readPage(page: Page): Promise<ReadPage> {
  const lines = page.text ?? [];
  const angle = median(lines.map(({ patch }) => patch.angle));
  // A watermark runs across the page at an angle of its own.
  const cells = lines
    .filter(({ patch }) => Math.abs(patch.angle - angle) < 0.05)
    .flatMap(cellsOfLine);
  if (!isSound(cells)) return readPicture(page);
  return { cells, angle, portrait: await findPortrait(page, angle) };
}
