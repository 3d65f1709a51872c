import sharp, { type Sharp } from 'sharp';
import { fromPixels, type Box, type Pixels } from '../pixels.ts';
import { heightOf, widthOf, type Patch } from './patch.ts';

/** One byte a pixel. */
export interface Grey extends Box {
  data: Uint8Array;
}

async function greyOf(image: Sharp): Promise<Grey> {
  const { data, info } = await image.greyscale().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export const toGrey = (pixels: Pixels) => greyOf(fromPixels(pixels));

export const retouched = ({ data, width, height }: Grey, change: (image: Sharp) => Sharp) =>
  greyOf(change(sharp(data, { raw: { width, height, channels: 1 } })));

/** As a PGM file, which both readers take and which costs nothing to write. */
export const asFile = ({ data, width, height }: Grey) =>
  Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]);

/** The shade at a point between pixels. Beyond the picture, its edge goes on. */
export function shadeAt({ data, width, height }: Grey, pointX: number, pointY: number): number {
  const x = Math.max(0, Math.min(width - 1.001, pointX - 0.5));
  const y = Math.max(0, Math.min(height - 1.001, pointY - 0.5));
  const at = Math.floor(y) * width + Math.floor(x);
  const right = x % 1;
  const upper = (data[at] ?? 0) * (1 - right) + (data[at + 1] ?? 0) * right;
  const lower = (data[at + width] ?? 0) * (1 - right) + (data[at + width + 1] ?? 0) * right;
  return upper + (lower - upper) * (y % 1);
}

/** The patch as an upright picture of its own, `scale` times its size. */
export function cutOut(grey: Grey, patch: Patch, scale: number): Grey {
  const [cos, sin] = [Math.cos(patch.angle), Math.sin(patch.angle)];
  const width = Math.max(1, Math.round(widthOf(patch) * scale));
  const height = Math.max(1, Math.round(heightOf(patch) * scale));
  const data = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const v = patch.top + (row + 0.5) / scale;
    for (let column = 0; column < width; column++) {
      const u = patch.left + (column + 0.5) / scale;
      data[row * width + column] = shadeAt(grey, u * cos - v * sin, u * sin + v * cos);
    }
  }
  return { data, width, height };
}

/** The value that this share of the values lie below. */
export function quantile(values: Uint8Array, share: number): number {
  const counts = new Uint32Array(256);
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  let left = share * values.length;
  const value = counts.findIndex((count) => (left -= count) < 0);
  return value < 0 ? 255 : value;
}
