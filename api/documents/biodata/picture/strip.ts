import { cutOut, quantile, type Grey } from '../../masking/grey.ts';
import { readStrip, type Model, type ReadWord } from '../../tesseract.ts';
import { tallnessOf, type Rect } from '../cell.ts';
import { PAPER } from './contrast.ts';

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
  const scale = 40 / tallnessOf(rect);
  const [left, top] = [rect.left - 2, rect.top - 1.5];
  const patch = { angle: 0, left, top, right: rect.right + 2, bottom: rect.bottom + 1.5 };
  const print = cutOut(contrasts, patch, scale);
  const [dark, light] = [quantile(print.data, 0.03) - PAPER, quantile(print.data, 0.97) - PAPER];
  const ink = (-dark >= light ? dark : light) || 1;

  const [aside, above] = [14, Math.round(40 * margin)];
  const printWidth = Math.floor(print.width * stretch);
  const [width, height] = [printWidth + 2 * aside, print.height + 2 * above];
  const data = new Uint8ClampedArray(width * height).fill(255);
  for (let row = 0; row < print.height; row++) {
    for (let column = 0; column < printWidth; column++) {
      const shade = print.data[row * print.width + Math.floor(column / stretch)] ?? PAPER;
      data[(row + above) * width + column + aside] = 290 * (1 - (shade - PAPER) / ink);
    }
  }
  const placeOf = (x: number) => left + (x - aside) / stretch / scale;
  return { strip: { data: new Uint8Array(data.buffer), width, height }, placeOf };
}

/** The words in a part of a straightened page, placed on that page. */
export async function readRect(contrasts: Grey, rect: Rect, model: Model, view: View): Promise<ReadWord[]> {
  const { strip, placeOf } = stripOf(contrasts, rect, view);
  return (await readStrip(strip, model)).map((word) => ({
    ...word,
    text: word.text.replaceAll('\u200c', ''),
    left: Math.max(rect.left, placeOf(word.left)),
    right: Math.min(rect.right, placeOf(word.right)),
  }));
}
