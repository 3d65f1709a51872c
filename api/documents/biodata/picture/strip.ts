import { cutOut, quantile, type Grey } from '../../masking/grey.ts';
import { readStrip, type Model, type ReadWord } from '../../tesseract.ts';
import { tallnessOf, type Rect } from '../cell.ts';
import { PAPER } from './contrast.ts';
import { respelt } from './respell.ts';

type Span = Pick<Rect, 'left' | 'right'>;

/** In pixels: of the print in a strip, and of the margin at each end. */
const HEIGHT = 40;
const ASIDE = 14;

export interface SeenWord extends ReadWord {
  /** It is plainly Devanagari, whatever was made of it. */
  hasBar: boolean;
}

/** How a phrase is shown to the reader. A misread sign often comes right in another view. */
export interface View {
  /** Above and below, as a share of the print's height. */
  margin: number;
  /** Times its width. */
  stretch: number;
}

export const VIEWS = {
  plain: { margin: 0.3, stretch: 1 },
  wide: { margin: 0.4, stretch: 1.2 },
  narrow: { margin: 0.22, stretch: 0.9 },
} satisfies Record<string, View>;

/** Black on white, with a clean margin. */
function stripOf(contrasts: Grey, rect: Rect, { margin, stretch }: View) {
  const scale = HEIGHT / tallnessOf(rect);
  const [left, top] = [rect.left - 2, rect.top - 1.5];
  const patch = { angle: 0, left, top, right: rect.right + 2, bottom: rect.bottom + 1.5 };
  const print = cutOut(contrasts, patch, scale);
  const [dark, light] = [quantile(print.data, 0.03) - PAPER, quantile(print.data, 0.97) - PAPER];
  const ink = (-dark >= light ? dark : light) || 1;

  const above = Math.round(HEIGHT * margin);
  const printWidth = Math.floor(print.width * stretch);
  const [width, height] = [printWidth + 2 * ASIDE, print.height + 2 * above];
  const data = new Uint8ClampedArray(width * height).fill(255);
  for (let row = 0; row < print.height; row++) {
    for (let column = 0; column < printWidth; column++) {
      const shade = print.data[row * print.width + Math.floor(column / stretch)] ?? PAPER;
      data[(row + above) * width + column + ASIDE] = 290 * (1 - (shade - PAPER) / ink);
    }
  }
  const placeOf = (x: number) => left + (x - ASIDE) / stretch / scale;
  return { strip: { data: new Uint8Array(data.buffer), width, height }, placeOf };
}

/** The stretches of columns that hold no ink, between the first ink and the last. */
function gapsIn({ data, width, height }: Grey): Span[] {
  const gaps: Span[] = [];
  let lastInk: number | undefined;
  for (let column = 0; column < width; column++) {
    let row = 0;
    while (row < height && (data[row * width + column] ?? 0) > 128) row++;
    if (row === height) continue;
    if (lastInk !== undefined && column > lastInk + 1)
      gaps.push({ left: lastInk + 1, right: column });
    lastInk = column;
  }
  return gaps;
}

/** Tesseract places a word only roughly, so each space moves to the widest gap near it. */
function fittedToGaps(words: ReadWord[], strip: Grey): ReadWord[] {
  let gaps = gapsIn(strip);
  const spaces = words.slice(1).map((word, at): Span => {
    const ends = [words[at]?.right ?? 0, word.left];
    const distanceTo = ({ left, right }: Span) =>
      Math.min(...ends.map((end) => Math.max(0, left - end, end - right)));
    const scoreOf = (gap: Span) => gap.right - gap.left - 0.3 * distanceTo(gap);
    const [gap = { left: word.left, right: word.left }] = gaps
      .filter((each) => distanceTo(each) < strip.height)
      .sort((one, other) => scoreOf(other) - scoreOf(one));
    gaps = gaps.filter(({ left }) => left > gap.right);
    return gap;
  });
  return words.map((word, at) => ({
    ...word,
    left: spaces[at - 1]?.right ?? 0,
    right: spaces[at]?.left ?? strip.width,
  }));
}

/** A Devanagari word hangs from one bar. This is the longest level stroke, as a share of the word. */
function barOf({ data, width, height }: Grey, span: Span): number | undefined {
  const [left, right] = [Math.max(ASIDE, span.left), Math.min(width - ASIDE, span.right)];
  // A single Latin letter or a digit may have a stroke right across it.
  if (right - left < 1.3 * HEIGHT) return undefined;
  let longest = 0;
  for (let row = 0; row < 0.55 * height; row++) {
    for (let at = row * width + left, run = 0; at < row * width + right; at++) {
      run = Math.min(data[at] ?? 255, data[at + width] ?? 255) < 140 ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
  }
  return longest / (right - left);
}

/** Takes confidence from a word that was read in a script that its shape denies. */
function judged(word: ReadWord, strip: Grey): SeenWord {
  const bar = barOf(strip, word) ?? 0.4;
  const hasBar = bar > 0.55;
  const isDevanagari = /(?=\p{L})\p{Script=Devanagari}/u.test(word.text);
  const isDenied = isDevanagari ? bar < 0.25 && !/[\d०-९.]/.test(word.text) : hasBar;
  // Such as 8.६. for B.E.
  const mixesDigits = /\d/.test(word.text) && /[०-९]/.test(word.text);
  return {
    ...word,
    text: respelt(word.text),
    hasBar,
    confidence: word.confidence * (mixesDigits ? 0.35 : isDenied ? 0.6 : 1),
  };
}

/** The words in a part of a straightened page, placed on that page. */
export async function readRect(
  contrasts: Grey,
  rect: Rect,
  model: Model,
  view: View,
): Promise<SeenWord[]> {
  const { strip, placeOf } = stripOf(contrasts, rect, view);
  return fittedToGaps(await readStrip(strip, model), strip).map((word) => ({
    ...judged(word, strip),
    left: Math.max(rect.left, placeOf(word.left)),
    right: Math.min(rect.right, placeOf(word.right)),
  }));
}
