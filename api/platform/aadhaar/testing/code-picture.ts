import sharp from 'sharp';
import { encode } from 'uqr';

const PIXELS_TO_A_MODULE = 5;

/** A PNG of a QR code and nothing else. */
export function codePicture(text: string): Promise<Buffer> {
  const { data, size } = encode(text, { border: 8 });
  const shades = Uint8Array.from(data.flat(), (isDark) => (isDark ? 0 : 255));
  return sharp(shades, { raw: { width: size, height: size, channels: 1 } })
    .resize({ width: size * PIXELS_TO_A_MODULE, kernel: 'nearest' })
    .png()
    .toBuffer();
}
