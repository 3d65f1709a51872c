import sharp from 'sharp';
import { MAX_IMAGE_PIXELS } from '#shared/domain/uploads.ts';
import { toPixels, type Box, type Fit, type Pixels } from './pixels.ts';
import { UnreadableFile } from './unreadable-file.ts';

export function checkPixelLimits({ width, height }: Box, { leastSide = 0 }: Fit): void {
  if (width * height > MAX_IMAGE_PIXELS) throw new UnreadableFile('tooManyPixels');
  if (Math.min(width, height) < leastSide) throw new UnreadableFile('tooFewPixels');
}

export async function readImage(bytes: Buffer, box: Fit): Promise<Pixels> {
  // Not 'warning': some phones write JPEGs with harmless faults. A cut-off file is an error.
  const failOn = 'error';
  checkPixelLimits(await sharp(bytes, { limitInputPixels: false, failOn }).metadata(), box);
  return toPixels(sharp(bytes, { limitInputPixels: MAX_IMAGE_PIXELS, failOn }), box);
}
