import { findBlots } from '../../masking/blots.ts';
import type { Grey } from '../../masking/grey.ts';
import { grown, patchAround } from '../../masking/patch.ts';
import { around, levelness, median, middleOf, tallnessOf, type Rect } from '../cell.ts';
import { PRINT } from './straighten.ts';

/** Several times what a page of small print has. */
const MOST_BLOTS = 15_000;
/** Times the height of the print. A wider gap parts two phrases. */
const WIDEST_SPACE = 1.15;

/** A column of values has fewer single digits than this. */
const LONGEST_FILE = 8;

/** Print that stands together on a line. */
export interface Phrase extends Rect {
  /** Its letters and words, without the dots and signs between them. */
  letters: Rect[];
}

/** A phrase that is still being put together, from left to right. */
interface Chain {
  letters: Rect[];
  /** The height that its last few letters have in common, and where it ends. */
  band: Rect;
}

const isLetter = (blot: Rect) => tallnessOf(blot) >= 0.38 * PRINT;

function fitOf({ band, letters }: Chain, blot: Rect): number {
  const height = Math.max(tallnessOf(band), 0.9 * PRINT);
  const lower = Math.min(height, Math.max(1.3 * tallnessOf(blot), 0.9 * PRINT), 2 * PRINT);
  if (blot.left - band.right > WIDEST_SPACE * lower) return 0;
  // A tall piece of a border would join the two lines beside it.
  if (letters.length === 1 && height > Math.max(1.7 * PRINT, 1.6 * tallnessOf(blot))) return 0;
  return tallnessOf(blot) > 2.6 * height || height > 3 * tallnessOf(blot)
    ? 0
    : levelness(band, blot);
}

function extend(chain: Chain, letter: Rect) {
  chain.letters.push(letter);
  const last = chain.letters.slice(-5);
  chain.band = {
    left: chain.band.left,
    right: Math.max(chain.band.right, letter.right),
    top: -median(last.map(({ top }) => -top)),
    bottom: median(last.map(({ bottom }) => bottom)),
  };
}

/** A dot or a dash carries a phrase on, but a row of dots that leads to a value does not. */
function carriesOn({ band, letters }: Chain, mark: Rect): boolean {
  const height = tallnessOf(band);
  const lastLetter = Math.max(...letters.slice(-3).map(({ right }) => right));
  const isLevel = Math.abs(middleOf(mark) - middleOf(band)) < 0.65 * height;
  return isLevel && mark.left - band.right < 0.8 * PRINT && mark.right - lastLetter < 1.7 * PRINT;
}

function chainsOf(blots: Rect[]): Chain[] {
  const chains: Chain[] = [];
  let open: Chain[] = [];
  for (const blot of blots.toSorted((one, other) => one.left - other.left)) {
    open = open.filter(({ band }) => blot.left - band.right < 3 * PRINT);
    if (!isLetter(blot)) {
      const chain = open.find((each) => carriesOn(each, blot));
      if (chain) chain.band.right = Math.max(chain.band.right, blot.right);
      continue;
    }
    const [best] = open
      .filter((chain) => fitOf(chain, blot) > 0.5)
      .sort((one, other) => tallnessOf(other.band) - tallnessOf(one.band));
    if (best) extend(best, blot);
    else {
      const chain = { letters: [blot], band: { ...blot } };
      chains.push(chain);
      open.push(chain);
    }
  }
  return chains;
}

/** Takes in the vowel signs and dots above and below, but not print that hangs from the next line. */
function phraseOf({ letters, band }: Chain, marks: Rect[]): Phrase {
  const height = Math.max(median(letters.map(tallnessOf)), 0.8 * PRINT);
  const middle = median(letters.map(middleOf));
  const own = marks.filter(
    (mark) =>
      mark.right > band.left &&
      mark.left < band.right &&
      Math.abs(middleOf(mark) - middle) < 0.8 * height,
  );
  const { top, bottom } = around([...letters, ...own]);
  return {
    letters,
    left: band.left,
    right: band.right,
    top: Math.max(top, middle - 1.15 * height),
    bottom: Math.min(bottom, middle + 1.15 * height),
  };
}

const isWithin = (inner: Rect, outer: Rect) =>
  inner !== outer &&
  inner.left >= outer.left &&
  inner.right <= outer.right &&
  levelness(inner, outer) > 0.6;

/** Small or squat marks that run down the page in a file are a border's beads, or the numbers of the rows. */
function withoutFiles(phrases: Phrase[]): Phrase[] {
  const small = phrases.filter((phrase) => {
    const [width, height] = [phrase.right - phrase.left, tallnessOf(phrase)];
    return width < 1.3 * PRINT || (height > 1.75 * PRINT && width < 2 * height);
  });
  const isInFile = (phrase: Phrase) =>
    small.filter(({ left, right }) => left < phrase.right && right > phrase.left).length >=
    LONGEST_FILE;
  return phrases.filter((phrase) => !small.includes(phrase) || !isInFile(phrase));
}

/** The phrases on a straightened page. Some will be pieces of an ornament or a photo. */
export function findPhrases(ink: Grey): Phrase[] {
  const blots = findBlots(ink, 2)
    .map(({ outline }) => grown(patchAround(outline, 0), 0.5))
    .filter((blot) => tallnessOf(blot) < 4.5 * PRINT)
    .filter((blot) => blot.right - blot.left < Math.max(2 * PRINT, 12 * tallnessOf(blot)));
  if (blots.filter(isLetter).length > MOST_BLOTS) return [];
  const marks = blots.filter((blot) => !isLetter(blot));
  const phrases = chainsOf(blots)
    .map((chain) => phraseOf(chain, marks))
    .filter((phrase) => tallnessOf(phrase) > 0.45 * PRINT);
  const whole = phrases.filter((phrase) => !phrases.some((other) => isWithin(phrase, other)));
  return withoutFiles(whole);
}
