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

/** The share of the points that are black. They are in shares of the picture's width and height. */
export async function blackShare(
  image: Buffer,
  points: { x: number; y: number }[],
): Promise<number> {
  const { data, info } = await sharp(image).greyscale().raw().toBuffer({ resolveWithObject: true });
  const shades = points.map(
    ({ x, y }) => data[Math.floor(y * info.height) * info.width + Math.floor(x * info.width)],
  );
  return shades.filter((shade = 255) => shade < 16).length / points.length;
}
