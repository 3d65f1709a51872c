import sharp, { type Sharp } from 'sharp';
import { MAX_IMAGE_PIXELS } from '#shared/domain/uploads.ts';
import type { ImageType } from './file-type.ts';
import { toPixels, type Box, type Pixels } from './pixels.ts';
import { UnreadableFile } from './unreadable-file.ts';

/** What heic-decode knows of a picture before decoding it. Its published types omit the size. */
interface HeicPicture extends Box {
  decode(): Promise<Box & { data: Uint8ClampedArray }>;
}

export async function readImage(bytes: Buffer, type: ImageType, box: Box): Promise<Pixels> {
  return toPixels(await (type === 'heic' ? openHeic(bytes) : open(bytes)), box);
}

function checkSize({ width, height }: Box) {
  if (width * height > MAX_IMAGE_PIXELS) throw new UnreadableFile('tooManyPixels');
}

async function open(bytes: Buffer): Promise<Sharp> {
  checkSize(await sharp(bytes, { limitInputPixels: false, failOn: 'error' }).metadata());
  // Not 'warning': some phones write JPEGs with harmless faults. A cut-off file is an error.
  return sharp(bytes, { limitInputPixels: MAX_IMAGE_PIXELS, failOn: 'error' });
}

/** sharp's prebuilt library has no HEVC decoder. */
async function openHeic(bytes: Buffer): Promise<Sharp> {
  const { default: heic } = await import('heic-decode');
  const pictures = (await heic.all({ buffer: bytes })) as HeicPicture[] & { dispose(): void };
  try {
    const [picture] = pictures;
    if (!picture) throw new UnreadableFile('corrupt');
    checkSize(picture);
    const { data, width, height } = await picture.decode();
    return sharp(data, { raw: { width, height, channels: 4 } });
  } finally {
    pictures.dispose();
  }
}
