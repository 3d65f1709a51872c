import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { patchAround } from './masking/patch.ts';
import type { TextLine } from './pixels.ts';

type Viewport = ReturnType<PDFPageProxy['getViewport']>;

/** The page's own text, line by line, placed on the picture that the viewport draws. */
export async function textLinesOf(page: PDFPageProxy, viewport: Viewport): Promise<TextLine[]> {
  const onPicture = (pageX: number, pageY: number) => {
    const [x = 0, y = 0] = viewport.convertToViewportPoint(pageX, pageY) as number[];
    return { x, y };
  };
  const lines: TextLine[] = [];
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item) || item.str.trim() === '') continue;
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform as number[];
    const length = item.width / Math.hypot(a, b);
    const start = onPicture(x, y);
    const end = onPicture(x + a * length, y + b * length);
    const corners = [start, end, onPicture(x + 0.8 * c, y + 0.8 * d)];

    // Some programs write each group of digits, or each digit, as a piece of its own.
    const line = lines.at(-1);
    const last = line?.words.at(-1);
    if (line && last) {
      const { left, right, top, bottom } = patchAround(corners, line.patch.angle);
      const gap = (left - last.right) / (bottom - top);
      if (Math.abs(bottom - line.patch.bottom) < (bottom - top) / 3 && gap > -0.5 && gap < 2.5) {
        line.patch.top = Math.min(line.patch.top, top);
        if (gap < 0.2) Object.assign(last, { text: last.text + item.str, right });
        else line.words.push({ text: item.str, left, right });
        continue;
      }
    }
    const patch = patchAround(corners, Math.atan2(end.y - start.y, end.x - start.x));
    lines.push({ patch, words: [{ text: item.str, left: patch.left, right: patch.right }] });
  }
  return lines;
}
