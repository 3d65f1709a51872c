import { confidenceOf, readStrip, type ReadWord } from '../tesseract.ts';
import { cutOut, quantile, type Grey } from './grey.ts';
import { grown, heightOf, type Patch } from './patch.ts';

export interface Line {
  /** The strip that was read, the way up that it was read. */
  patch: Patch;
  words: ReadWord[];
  /** From 0 to 100. */
  confidence: number;
}

/** Tesseract's languages. Its Marathi reads Devanagari digits better than its Hindi does. */
const LANGUAGES = { latin: 'eng', devanagari: 'mar' } as const;
type Script = keyof typeof LANGUAGES;

/** Makes the print black and the paper white, whichever was darker. */
function evenOut(strip: Grey, margin: number): Grey {
  const { data, width, height } = strip;
  const middle = data.subarray(margin * width, (height - margin) * width);
  const edges = Buffer.concat([data.subarray(0, 4 * width), data.subarray(-4 * width)]);
  const paper = quantile(edges, 0.5);
  const [darkest, lightest] = [quantile(middle, 0.04), quantile(middle, 0.96)];
  const ink = paper - darkest >= lightest - paper ? darkest : lightest;
  const range = paper - ink || 1;
  const even = data.map((shade) => Math.max(0, Math.min(255, ((shade - ink) / range) * 270)));
  return { data: even, width, height };
}

/** Reads the print in a row, enlarged or shrunk to `printHeight` pixels. */
export async function readLine(
  grey: Grey,
  row: Patch,
  printHeight: number,
  script: Script = 'latin',
): Promise<Line> {
  const height = heightOf(row);
  const scale = printHeight / height;
  // Wide enough to take in a group of digits that was too faint or smudged to be part of the row.
  const patch = grown(row, 4 * height, 0.3 * height);
  const strip = evenOut(cutOut(grey, patch, scale), Math.floor(0.3 * printHeight));

  const words = (await readStrip(strip, LANGUAGES[script])).map((word) => ({
    ...word,
    left: patch.left + word.left / scale,
    right: patch.left + word.right / scale,
  }));
  const own = words.filter(({ left, right }) => right > row.left && left < row.right);
  return { patch: row, words, confidence: confidenceOf(own) };
}
