import heic from 'heic-decode';
import sharp from 'sharp';
import { toPixels, type Box, type Fit, type Pixels } from './pixels.ts';
import { checkPixelLimits, readImage } from './read-image.ts';
import { UnreadableFile } from './unreadable-file.ts';

/** What heic-decode knows of a picture before decoding it. Its published types omit the size. */
interface HeicPicture extends Box {
  decode(): Promise<Box & { data: Uint8ClampedArray }>;
}

/** sharp's prebuilt library has no decoder for HEIC. */
async function readHevc(bytes: Buffer, box: Fit): Promise<Pixels> {
  const pictures = (await heic.all({ buffer: bytes })) as HeicPicture[] & { dispose(): void };
  try {
    const [picture] = pictures;
    if (!picture) throw new UnreadableFile('corrupt');
    checkPixelLimits(picture, box);
    const { data, width, height } = await picture.decode();
    return await toPixels(sharp(data, { raw: { width, height, channels: 4 } }), box);
  } finally {
    pictures.dispose();
  }
}

/** The brand `mif1` stands for AVIF as well, which only sharp can decode. */
export const readHeic = (bytes: Buffer, box: Fit) =>
  readHevc(bytes, box).catch((error: unknown) => {
    if (error instanceof UnreadableFile) throw error;
    return readImage(bytes, box);
  });
