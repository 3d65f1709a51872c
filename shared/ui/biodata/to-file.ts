import { domToBlob } from 'modern-screenshot';
import { withScriptTimeout } from '../script-timeout.ts';
import { embeddedFonts } from './embedded-fonts.ts';
import { pagesReady } from './print.ts';

// The browser draws the page, because PDF libraries join Devanagari letters wrongly.
// Load this file with import().

const A4_MM = { width: 210, height: 297 };
/** 192 dots to the inch: sharp on paper, and about 500 KB a page. */
const SCALE = 2;

/**
 * The copy that is drawn has every height fixed. Columns that are then a hair too short would put
 * their last line in a further column, off the page.
 */
function freeColumns(copy: Node) {
  if (!(copy instanceof HTMLElement) || !(Number(copy.style.columnCount) > 1)) return;
  copy.style.height = 'auto';
  copy.style.blockSize = 'auto';
}

/** A JPEG of an `A4Page`, at its true size however it is scaled on screen. */
export async function pictureOf(page: HTMLElement): Promise<Blob> {
  await pagesReady([page]);
  return domToBlob(page, {
    type: 'image/jpeg',
    quality: 0.88,
    backgroundColor: '#fff',
    scale: SCALE,
    font: { cssText: await embeddedFonts() },
    width: page.offsetWidth,
    height: page.offsetHeight,
    onCloneEachNode: freeColumns,
  });
}

interface PdfOptions {
  onPage?: (done: number) => void;
  signal?: AbortSignal;
}

export async function pdfOf(pages: HTMLElement[], { onPage, signal }: PdfOptions = {}) {
  const { jsPDF } = await withScriptTimeout(import('jspdf'));
  const pdf = new jsPDF({ unit: 'mm', format: 'a4' });
  for (const [index, page] of pages.entries()) {
    const jpeg = new Uint8Array(await (await pictureOf(page)).arrayBuffer());
    if (signal?.aborted) throw signal.reason;
    if (index > 0) pdf.addPage();
    pdf.addImage(jpeg, 'JPEG', 0, 0, A4_MM.width, A4_MM.height, `page ${index}`);
    onPage?.(index + 1);
  }
  return pdf.output('blob');
}
