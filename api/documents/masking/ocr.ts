import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Worker } from 'tesseract.js';
import { asFile, cutOut, quantile, type Grey } from './grey.ts';
import type { Word } from './numbers.ts';
import { grown, heightOf, type Patch } from './patch.ts';

export interface Line {
  /** The strip that was read, the way up that it was read. */
  patch: Patch;
  words: (Word & { confidence: number })[];
  /** From 0 to 100. */
  confidence: number;
}

/** Tesseract's languages. Its Marathi reads Devanagari digits better than its Hindi does. */
const LANGUAGES = { latin: 'eng', devanagari: 'mar' };
type Script = keyof typeof LANGUAGES;

const workers: Partial<Record<Script, Promise<Worker>>> = {};

async function startWorker(language: string): Promise<Worker> {
  const { default: tesseract } = await import('tesseract.js');
  const data = dirname(createRequire(import.meta.url).resolve(`@tesseract.js-data/${language}`));
  // Without these, it downloads its data and keeps a copy in the working folder.
  const offline = { langPath: join(data, '4.0.0_best_int'), cacheMethod: 'none' };
  const started = await new Promise<Worker>((resolve, reject) => {
    // It tells only this handler of data that will not load.
    const options = { ...offline, errorHandler: reject };
    tesseract.createWorker(language, tesseract.OEM.LSTM_ONLY, options).then(resolve, reject);
  });
  await started.setParameters({
    tessedit_pageseg_mode: tesseract.PSM.SINGLE_LINE,
    tessedit_do_invert: '0',
    user_defined_dpi: '300',
  });
  return started;
}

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

  const worker = await (workers[script] ??= startWorker(LANGUAGES[script]));
  const { data } = await worker.recognize(asFile(strip), {}, { text: false, blocks: true });
  const lines = (data.blocks ?? [])
    .flatMap(({ paragraphs }) => paragraphs)
    .flatMap(({ lines }) => lines);
  const words = lines
    .flatMap((line) => line.words)
    .map(({ text, confidence, bbox }) => ({
      text,
      confidence,
      left: patch.left + bbox.x0 / scale,
      right: patch.left + bbox.x1 / scale,
    }));
  const own = words.filter(({ left, right }) => right > row.left && left < row.right);
  const letters = own.reduce((sum, { text }) => sum + text.length, 0);
  const total = own.reduce((sum, { text, confidence }) => sum + text.length * confidence, 0);
  return { patch: row, words, confidence: letters > 0 ? total / letters : 0 };
}
