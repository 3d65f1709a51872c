import sharp from 'sharp';
import { ICON_NAMES, ICONS, type IconName } from '#shared/domain/icons.ts';
import { fromPixels, type Pixels } from './pixels.ts';

export type Icons = Record<IconName, Buffer>;

const CREAM = { r: 253, g: 248, b: 239 };
const WINE = { r: 92, g: 15, b: 35 };
/** A logo that is lighter than this, out of 255, would be lost on cream. */
const PALE = 215;

/** The share of each icon's side that the logo may fill. Phones round an icon's corners. */
const FILL = { tab: 0.96, apple: 0.8, small: 0.8, large: 0.8 };
/** A phone may crop a maskable icon to a circle of this share of its side. */
const SAFE_CIRCLE = 0.8;

/** The mean lightness of what is not transparent. */
function lightnessOf({ data }: Pixels): number {
  let [light, cover] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [r = 0, g = 0, b = 0, alpha = 0] = data.subarray(at, at + 4);
    light += (0.3 * r + 0.59 * g + 0.11 * b) * alpha;
    cover += alpha;
  }
  return light / (cover || 1);
}

/** A logo's own background is carried on. A clear one gets a ground that it shows against. */
function groundFor(logo: Pixels) {
  const [r = 0, g = 0, b = 0, alpha] = logo.data;
  if (logo.channels < 4 || alpha === 255) return { r, g, b };
  return lightnessOf(logo) > PALE ? WINE : CREAM;
}

/** Opaque squares, because iOS fills what is clear with black, and a tab may be dark or light. */
export async function drawIcons(logo: Pixels): Promise<Icons> {
  const background = groundFor(logo);
  // In a step of its own, because sharp would trim before it flattens.
  const opaque = await fromPixels(logo).flatten({ background }).raw().toBuffer();
  const flat = fromPixels({ ...logo, data: opaque, channels: 3 });
  // Trimming refuses a picture of under three pixels a side.
  if (Math.min(logo.width, logo.height) >= 3) flat.trim({ background, lineArt: true });
  const { data, info } = await flat.raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;

  async function draw(name: IconName) {
    const { side } = ICONS[name];
    const scale =
      name === 'maskable'
        ? (side * SAFE_CIRCLE) / Math.hypot(width, height)
        : (side * FILL[name]) / Math.max(width, height);
    const scaled = (length: number) => Math.max(1, Math.floor(length * scale));
    const mark = fromPixels({ data, width, height, channels })
      .resize(scaled(width), scaled(height), { fit: 'fill' })
      .png({ compressionLevel: 0 });
    return sharp({ create: { width: side, height: side, channels: 3, background } })
      .composite([{ input: await mark.toBuffer() }])
      .removeAlpha()
      .png()
      .toBuffer();
  }

  const drawn = await Promise.all(ICON_NAMES.map(async (name) => [name, await draw(name)]));
  return Object.fromEntries(drawn) as Icons;
}
