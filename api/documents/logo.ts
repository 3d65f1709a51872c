import { drawIcons, type Icons } from './icons.ts';
import { fromPixels, type Fit, type Pixels } from './pixels.ts';

export const LOGO_FIT: Fit = { width: 1024, height: 1024, transparent: true };

export interface Logo {
  picture: Buffer;
  icons: Icons;
}

/** Sharp on a dense phone screen, where the header shows it at 36 px. */
const SIDE = 128;
const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };

/** Always the same square, so that a page can leave room for it before it arrives. */
function encodePicture(pixels: Pixels): Promise<Buffer> {
  const image = fromPixels(pixels);
  // Trimming refuses a picture of under three pixels a side.
  if (pixels.channels === 4 && Math.min(pixels.width, pixels.height) >= 3) {
    image.trim({ background: CLEAR });
  }
  return image
    .resize({ width: SIDE, height: SIDE, fit: 'contain', background: CLEAR })
    .webp({ quality: 85, smartSubsample: true })
    .toBuffer();
}

export const encodeLogo = async (pixels: Pixels): Promise<Logo> => ({
  picture: await encodePicture(pixels),
  icons: await drawIcons(pixels),
});
