import sharp, { type Sharp } from 'sharp';
import type { Word } from './masking/numbers.ts';
import type { Patch } from './masking/patch.ts';

/** A decoded picture: upright sRGB, opaque unless asked otherwise, with no room for metadata. */
export interface Pixels {
  data: Buffer;
  width: number;
  height: number;
  channels: 1 | 2 | 3 | 4;
}

/** A line of a PDF's own text. Each piece of it may be several words. */
export interface TextLine {
  patch: Patch;
  words: Word[];
}

export interface Page extends Pixels {
  text?: TextLine[];
}

export interface Box {
  width: number;
  height: number;
}

export interface Fit extends Box {
  transparent?: true;
  /** A picture with a shorter side than this is refused. */
  leastSide?: number;
}

/** Decodes a picture, shrunk to fit the box and, unless `transparent`, flattened on white. */
export async function toPixels(image: Sharp, { transparent, width, height }: Fit): Promise<Pixels> {
  const { data, info } = await image
    .autoOrient()
    .resize({ width, height, fit: 'inside', withoutEnlargement: true })
    .flatten(!transparent && { background: '#ffffff' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels: info.channels };
}

export function fromPixels({ data, width, height, channels }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels } });
}
