import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import {
  getDocument,
  VerbosityLevel,
  type PDFDocumentProxy,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { MAX_IMAGE_PIXELS, MAX_PDF_PAGES } from '#shared/domain/uploads.ts';
import { textLinesOf } from './pdf-text.ts';
import { fromPixels, toPixels, type Box, type Page, type Pixels } from './pixels.ts';
import { UnreadableFile, type UnreadableReason } from './unreadable-file.ts';

/** A4 at about 240 dots an inch. */
const PAGE_BOX: Box = { width: 2000, height: 2830 };

const PACKAGE = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

const OPTIONS = {
  isEvalSupported: false,
  useSystemFonts: false,
  maxImageSize: MAX_IMAGE_PIXELS,
  verbosity: VerbosityLevel.WARNINGS,
  standardFontDataUrl: `${PACKAGE}/standard_fonts/`,
  cMapUrl: `${PACKAGE}/cmaps/`,
  iccUrl: `${PACKAGE}/iccs/`,
  wasmUrl: `${PACKAGE}/wasm/`,
};

/** pdf.js's own canvases, which are sure to come from the same build as its paths and matrices. */
interface CanvasFactory {
  create(width: number, height: number): { canvas: Canvas & HTMLCanvasElement };
}

/** Draws each of a PDF's pages. */
export async function readPdf(
  bytes: Buffer,
  passwords: string[],
  onDrawn: () => void,
): Promise<Page[]> {
  if (isCutOff(bytes)) throw new UnreadableFile('corrupt');
  const pdf = await unlock(bytes, passwords);
  try {
    if (pdf.numPages > MAX_PDF_PAGES) throw new UnreadableFile('tooManyPages');
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      pages.push(await refusingLostPictures(() => draw(page, pdf.canvasFactory as CanvasFactory)));
      onDrawn();
    }
    if (pages.every(isBlank)) throw new UnreadableFile('corrupt');
    return pages;
  } finally {
    await pdf.destroy();
  }
}

/** pdf.js would show what it can of half a file. A whole one has no object after its end mark. */
function isCutOff(bytes: Buffer): boolean {
  return bytes.lastIndexOf('%%EOF') <= bytes.lastIndexOf(' obj');
}

const isBlank = ({ data }: Pixels) => data.every((value) => value === 0xff);

async function unlock(bytes: Buffer, passwords: string[]): Promise<PDFDocumentProxy> {
  for (const password of new Set(['', ...passwords])) {
    // A copy each time, because pdf.js takes the memory for itself.
    const task = getDocument({ ...OPTIONS, data: new Uint8Array(bytes), password });
    try {
      return await task.promise;
    } catch (error) {
      await task.destroy();
      if (!(error instanceof Error && error.name === 'PasswordException')) throw error;
    }
  }
  throw new UnreadableFile('passwordNeeded');
}

/**
 * pdf.js leaves out a picture that is too large or broken, and tells only the console.
 * A reviewer would get a card with a hole in it. This process reads one file at a time.
 */
async function refusingLostPictures(drawPage: () => Promise<Page>): Promise<Page> {
  const { console: original } = globalThis;
  let reason: UnreadableReason | undefined;
  const warn = (message: string) => {
    if (message.includes('exceeded maximum allowed size')) reason = 'tooManyPixels';
    else if (message.includes('Unable to decode image')) reason ??= 'corrupt';
  };
  globalThis.console = { ...original, warn };
  try {
    const page = await drawPage();
    if (reason) throw new UnreadableFile(reason);
    return page;
  } finally {
    globalThis.console = original;
  }
}

async function draw(page: PDFPageProxy, canvases: CanvasFactory): Promise<Page> {
  const natural = page.getViewport({ scale: 1 });
  const scale = Math.min(PAGE_BOX.width / natural.width, PAGE_BOX.height / natural.height);
  const viewport = page.getViewport({ scale });
  const width = Math.max(1, Math.round(viewport.width));
  const height = Math.max(1, Math.round(viewport.height));
  const { canvas } = canvases.create(width, height);
  await page.render({ canvas, viewport }).promise;
  const { buffer } = canvas.getContext('2d').getImageData(0, 0, width, height).data;
  const drawn = fromPixels({ data: Buffer.from(buffer), width, height, channels: 4 });
  return { ...(await toPixels(drawn, PAGE_BOX)), text: await textLinesOf(page, viewport) };
}
