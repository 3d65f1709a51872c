// What the decoding process does with an identity document.
import { AREA_SCALE, type Area } from '#shared/domain/masking.ts';
import { blackOut } from './masking/black-out.ts';
import { toGrey } from './masking/grey.ts';
import { maskPage, type PageReading } from './masking/mask-page.ts';
import { grown } from './masking/patch.ts';
import { showsPrint } from './masking/shows-print.ts';
import type { MaskedDocument } from './messages.ts';
import type { Page, Pixels } from './pixels.ts';
import { encodeDocument } from './stored-images.ts';

const PAGE_GAP = 16;
const GAP_GREY = 0xc8;

/** Masks the pages and makes one picture of them. Only the masked pixels leave this process. */
export async function maskDocument(
  pages: Page[],
  onProgress: (share: number) => void,
): Promise<Omit<MaskedDocument, 'processorSeconds'>> {
  const readings: PageReading[] = [];
  for (const [index, page] of pages.entries()) {
    readings.push(await maskPage(page, (share) => onProgress((index + share) / pages.length)));
  }
  return {
    image: await encodeDocument(stack(pages)),
    codes: [...new Set(readings.flatMap(({ codeTexts }) => codeTexts))],
    findings: readings.map(({ findings }) => findings),
  };
}

/**
 * For a card that was given as a profile photo, which is stored unsealed. Reading every photo would
 * be slow, so only one that shows a QR code or print at a quick look is read in full.
 */
export async function maskIfCard(photo: Pixels): Promise<Pixels> {
  const { showsCode } = await import('./masking/codes.ts');
  const grey = await toGrey(photo);
  const hasCode = await showsCode(grey);
  if (!hasCode && !(await showsPrint(grey))) return photo;
  const masked = { ...photo, data: Buffer.from(photo.data) };
  const { findings, codeTexts, hasBelievableNumber } = await maskPage(masked, () => undefined);
  // Texture alone is not enough: a patterned sari must not be blacked out.
  const isCard = hasBelievableNumber || codeTexts.length > 0 || (hasCode && findings.doubtful > 0);
  return isCard ? masked : photo;
}

export function blackOutAreas(pixels: Pixels, areas: Area[]): Promise<Buffer> {
  const [across, down] = [pixels.width / AREA_SCALE, pixels.height / AREA_SCALE];
  for (const { left, top, width, height } of areas) {
    const sides = { left: left * across, right: (left + width) * across };
    const patch = { angle: 0, ...sides, top: top * down, bottom: (top + height) * down };
    blackOut(pixels, grown(patch, 0.5));
  }
  return encodeDocument(pixels);
}

function stack(pages: Pixels[]): Pixels {
  const channels = 3;
  const width = Math.max(...pages.map((page) => page.width));
  const height = pages.reduce((sum, page) => sum + page.height + PAGE_GAP, -PAGE_GAP);
  const data = Buffer.alloc(width * height * channels, GAP_GREY);
  let top = 0;
  for (const page of pages) {
    const rowBytes = page.width * channels;
    for (let row = 0; row < page.height; row++) {
      page.data.copy(data, (top + row) * width * channels, row * rowBytes, (row + 1) * rowBytes);
    }
    top += page.height + PAGE_GAP;
  }
  return { data, width, height, channels };
}
