import sharp from 'sharp';
import { MAX_IMAGE_PIXELS } from '#shared/domain/uploads.ts';
import { toPixels, type Box, type Fit, type Pixels } from './pixels.ts';
import { UnreadableFile } from './unreadable-file.ts';

export function checkPixelLimit({ width, height }: Box): void {
  if (width * height > MAX_IMAGE_PIXELS) throw new UnreadableFile('tooManyPixels');
}

export async function readImage(bytes: Buffer, box: Fit): Promise<Pixels> {
  // Not 'warning': some phones write JPEGs with harmless faults. A cut-off file is an error.
  const failOn = 'error';
  checkPixelLimit(await sharp(bytes, { limitInputPixels: false, failOn }).metadata());
  return toPixels(sharp(bytes, { limitInputPixels: MAX_IMAGE_PIXELS, failOn }), box);
}
