import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Worker } from 'tesseract.js';
import { asFile, type Grey } from './masking/grey.ts';
import type { Word } from './masking/numbers.ts';

export type Model = 'eng' | 'mar' | 'hin';

export interface ReadWord extends Word {
  /** From 0 to 100. */
  confidence: number;
}

const workers: Partial<Record<Model, Promise<Worker>>> = {};

async function startWorker(model: Model): Promise<Worker> {
  const { default: tesseract } = await import('tesseract.js');
  const data = dirname(createRequire(import.meta.url).resolve(`@tesseract.js-data/${model}`));
  // Without these, it downloads its data and keeps a copy in the working folder.
  const offline = { langPath: join(data, '4.0.0_best_int'), cacheMethod: 'none' };
  const started = await new Promise<Worker>((resolve, reject) => {
    // It tells only this handler of data that will not load.
    const options = { ...offline, errorHandler: reject };
    tesseract.createWorker(model, tesseract.OEM.LSTM_ONLY, options).then(resolve, reject);
  });
  await started.setParameters({
    tessedit_pageseg_mode: tesseract.PSM.SINGLE_LINE,
    tessedit_do_invert: '0',
    user_defined_dpi: '300',
  });
  return started;
}

/** Reads one line of black print on white. */
export async function readStrip(strip: Grey, model: Model): Promise<ReadWord[]> {
  const worker = await (workers[model] ??= startWorker(model));
  const { data } = await worker.recognize(asFile(strip), {}, { text: false, blocks: true });
  return (data.blocks ?? [])
    .flatMap(({ paragraphs }) => paragraphs)
    .flatMap(({ lines }) => lines)
    .flatMap(({ words }) => words)
    .map(({ text, confidence, bbox }) => ({ text, confidence, left: bbox.x0, right: bbox.x1 }));
}

/** Each word counts by its length. */
export function confidenceOf(words: readonly ReadWord[]): number {
  const letters = words.reduce((sum, { text }) => sum + text.length, 0);
  const total = words.reduce((sum, { text, confidence }) => sum + text.length * confidence, 0);
  return letters > 0 ? total / letters : 0;
}
