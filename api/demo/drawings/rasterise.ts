import sharp from 'sharp';
import { toPixels } from '#api/documents/pixels.ts';
import {
  DOCUMENT_BOX,
  encodeDocument,
  encodePhoto,
  PHOTO_BOX,
  type PhotoSizes,
} from '#api/documents/stored-images.ts';

// For our own drawings only: a stranger's file goes through the decoder, which refuses SVG.

/** The encoder's quickest setting, since the demo draws hundreds of pictures as it starts. */
const EFFORT = 0;

const open = (svg: string) => sharp(Buffer.from(svg));

/** A file such as a member would upload. */
export function rasterise(svg: string, format: 'png' | 'jpeg'): Promise<Buffer> {
  return open(svg).flatten({ background: '#ffffff' }).toFormat(format).toBuffer();
}

/** The pictures that would be stored had this drawing been uploaded as a photo. */
export async function portraitSizes(svg: string): Promise<PhotoSizes> {
  return encodePhoto(await toPixels(open(svg), PHOTO_BOX), EFFORT);
}

/** The picture that would be stored had this drawing been uploaded as a document. */
export async function specimenImage(svg: string): Promise<Buffer> {
  return encodeDocument(await toPixels(open(svg), DOCUMENT_BOX), EFFORT);
}
