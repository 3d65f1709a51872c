import sharp from 'sharp';

export async function colourAt(image: Buffer, across: number, down: number): Promise<number[]> {
  const { width, height } = await sharp(image).metadata();
  const point = { left: Math.floor(width * across), top: Math.floor(height * down) };
  const pixel = sharp(image).extract({ ...point, width: 1, height: 1 });
  return [...(await pixel.raw().toBuffer())];
}

/** The largest difference in any channel. */
export function distance(colour: readonly number[], other: readonly number[]): number {
  return Math.max(...colour.map((value, channel) => Math.abs(value - (other[channel] ?? 255))));
}
