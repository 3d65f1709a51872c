import { toGrey } from '../../masking/grey.ts';
import { centreOf, contains, type Patch } from '../../masking/patch.ts';
import type { Page } from '../../pixels.ts';
import { confidenceOf } from '../../tesseract.ts';
import { levelness, tallnessOf, type Cell } from '../cell.ts';
import { findPortrait } from '../portrait.ts';
import type { ReadPage } from '../read-page.ts';
import { isLegible, readPhrases, type ReadPhrase } from './read-phrases.ts';
import { PRINT } from './straighten.ts';
import { uprightPage } from './upright.ts';
import { mendByOwnText } from './own-text.ts';

const LEAST_LEGIBLE_WORDS = 4;
/** Of all the words. Handwriting gives a few by chance. */
const LEAST_LEGIBLE_SHARE = 0.2;

const lettersIn = ({ words }: ReadPhrase) =>
  words.flatMap(({ text }) => text.match(/[\p{L}\p{N}]/gu) ?? []).length;

const isPrint = (phrase: ReadPhrase) =>
  phrase.words.some(isLegible) ||
  (confidenceOf(phrase.words) >= (lettersIn(phrase) > 1 ? 62 : 85) && lettersIn(phrase) > 0);

/** A row of beads is read as one sign over and over, and a large emblem as a digit or two. */
function isEmblem(phrase: ReadPhrase): boolean {
  const isRepeated =
    phrase.words.length >= 4 &&
    phrase.words.every(({ text }) => new Set(text).size <= 2 && !/[-/.]/.test(text)) &&
    !phrase.words.some(({ isSure, text }) => isSure && text.length > 1);
  return (
    isRepeated ||
    (tallnessOf(phrase) > 1.6 * PRINT &&
      lettersIn(phrase) <= 2 &&
      !phrase.words.some(({ hasBar }) => hasBar))
  );
}

/** Poorly read print is kept where it stands in line with good print. The rest is ornament. */
function withoutOrnament(phrases: ReadPhrase[]): ReadPhrase[] {
  const good = phrases.filter((phrase) => isPrint(phrase) && !isEmblem(phrase));
  const isInLine = (phrase: ReadPhrase) =>
    lettersIn(phrase) > 0 &&
    good.filter((other) => Math.abs(other.left - phrase.left) < tallnessOf(other)).length >= 2 &&
    phrases.some(
      (other) => other !== phrase && lettersIn(other) > 0 && levelness(phrase, other) > 0.6,
    ) &&
    (good.some((other) => levelness(phrase, other) > 0.6) || confidenceOf(phrase.words) >= 40);
  return phrases.filter((phrase) => good.includes(phrase) || isInLine(phrase));
}

function cellOf({ left, right, top, bottom, words }: ReadPhrase, patch: Patch): Cell {
  const read = words.map((word) => word.text).join(' ');
  // What is left of a table's line is read as a bar.
  const text = read.replace(/^[|।![\]](?! ?[|।(]) ?/, '');
  const doubtful = words.filter(({ isSure }) => !isSure).map((word) => word.text);
  return { left, right, top, bottom, patch, text, doubtful };
}

/** A page with no print that can be read gives no cells. */
export async function readPicture(page: Page): Promise<ReadPage> {
  const upright = await uprightPage(await toGrey(page));
  const angle = upright?.angle ?? 0;
  const portrait = await findPortrait(page, angle);
  if (!upright) return { cells: [], angle, portrait };

  const { contrasts, main, patchOf } = upright;
  const beside = upright.phrases.filter(
    (phrase) => !portrait || !contains(portrait, centreOf(patchOf(phrase))),
  );
  const read = await readPhrases(contrasts, beside, main, mendByOwnText(page.text ?? [], patchOf));
  const words = read.flatMap((phrase) => phrase.words).filter(({ text }) => text.length > 2);
  const legible = words.filter(isLegible).length;
  if (legible < Math.max(LEAST_LEGIBLE_WORDS, LEAST_LEGIBLE_SHARE * words.length)) {
    return { cells: [], angle, portrait };
  }
  const cells = withoutOrnament(read).map((phrase) => cellOf(phrase, patchOf(phrase)));
  return { cells, angle, portrait };
}
