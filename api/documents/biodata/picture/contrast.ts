// Print is whatever differs from the paper around it, be the paper white, dark, tinted or in shadow.
import { quantile, retouched, type Grey } from '../../masking/grey.ts';
import { inkFinder } from '../../masking/ink.ts';

/** In a picture of contrasts, bare paper has this shade. Dark print is below it, and light above. */
export const PAPER = 128;

/** The paper is judged on a small copy, on which the surroundings are this many pixels across. */
const SAMPLES = 15;

/** `reach` is the width of each pixel's surroundings, of which print must fill less than half. */
export async function contrastsOf(grey: Grey, reach: number): Promise<Grey> {
  const { width, height } = grey;
  const shrunk = (side: number) => Math.max(SAMPLES, Math.round((side * SAMPLES) / reach));
  const small = await retouched(grey, (image) =>
    image.resize(shrunk(width), shrunk(height), { fit: 'fill', kernel: 'nearest' }),
  );
  const even = await retouched(small, (image) => image.median(SAMPLES));
  const paper = await retouched(even, (image) =>
    image.resize(width, height, { fit: 'fill', kernel: 'linear' }),
  );
  const data = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at++) {
    data[at] = PAPER + (((grey.data[at] ?? 0) - (paper.data[at] ?? 0)) >> 1);
  }
  return { data, width, height };
}

/** Marks the print. A watermark, or print that shows through from the back, is too faint to count. */
export function inkOf(contrasts: Grey): Grey {
  const data = new Uint8Array(contrasts.data.length);
  for (let at = 0; at < data.length; at++) {
    data[at] = Math.min(255, 2 * Math.abs((contrasts.data[at] ?? 0) - PAPER));
  }
  const faintest = Math.max(10, Math.min(40, 0.22 * quantile(data, 0.995)));
  for (let at = 0; at < data.length; at++) {
    const strength = data[at] ?? 0;
    data[at] = strength < faintest ? 255 : 255 - strength;
  }
  return inkFinder({ ...contrasts, data })({ level: 0.6 });
}
