import type { Sharp } from 'sharp';
import type { PhotoSize } from '#shared/domain/uploads.ts';
import { fromPixels, type Box, type Pixels } from './pixels.ts';

export const PHOTO_BOX: Box = { width: 1280, height: 1280 };
/** Tall enough for a long screenshot to stay legible. */
export const DOCUMENT_BOX: Box = { width: 2000, height: 4000 };
/** Holds any stored document as it is, even the pages of a PDF one below another. */
export const STORED_BOX: Box = { width: 2000, height: 12_000 };

const THUMB: Box = { width: 96, height: 96 };
const CARD: Box = { width: 360, height: 450 };
const MAX_CARD_BYTES = 25_000;
const CARD_QUALITIES = [80, 68, 55, 40];

/** How hard the encoder tries, from 0 to 6. Above 2, it takes twice as long to save a few percent. */
const DEFAULT_EFFORT = 2;

export type PhotoSizes = Record<PhotoSize, Buffer>;

export async function encodePhoto(pixels: Pixels, effort = DEFAULT_EFFORT): Promise<PhotoSizes> {
  const [thumb, card, full] = await Promise.all([
    crop(pixels, THUMB).webp({ quality: 80, effort }).toBuffer(),
    encodeCard(pixels, effort),
    fromPixels(pixels).webp({ quality: 82, effort }).toBuffer(),
  ]);
  return { thumb, card, full };
}

export function encodeDocument(pixels: Pixels, effort = DEFAULT_EFFORT): Promise<Buffer> {
  return fromPixels(pixels).webp({ quality: 85, effort }).toBuffer();
}

/** A page of results loads many cards on a slow line, so a busy picture gives up detail to fit. */
async function encodeCard(pixels: Pixels, effort: number): Promise<Buffer> {
  for (let attempt = 0; ; attempt++) {
    const quality = CARD_QUALITIES[attempt] ?? Math.min(...CARD_QUALITIES);
    const blurs = attempt - CARD_QUALITIES.length;
    const image = crop(pixels, CARD);
    if (blurs >= 0) image.blur(0.7 * 1.5 ** blurs);
    const card = await image.webp({ quality, effort }).toBuffer();
    if (card.length <= MAX_CARD_BYTES) return card;
  }
}

/** Fills the box from the middle of a wide picture, and from near the top of a tall one: the face. */
function crop(pixels: Pixels, box: Box): Sharp {
  const scale = Math.min(pixels.width / box.width, pixels.height / box.height);
  const width = Math.max(1, Math.round(box.width * scale));
  const height = Math.max(1, Math.round(box.height * scale));
  const left = Math.floor((pixels.width - width) / 2);
  const top = Math.floor((pixels.height - height) / 5);
  return fromPixels(pixels).extract({ left, top, width, height }).resize(box);
}
