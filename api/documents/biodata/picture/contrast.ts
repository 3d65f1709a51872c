// Print is whatever differs from the paper around it, be the paper white, dark, tinted or in shadow.
import { quantile, retouched, type Grey } from '../../masking/grey.ts';
import { inkFinder } from '../../masking/ink.ts';

/** In a picture of contrasts, bare paper has this shade. Dark print is below it, and light above. */
export const PAPER = 128;

/** The paper is judged on a small copy, with this many pixels to the height of the print. */
const SAMPLES = 5;
/** In those pixels, to each side. A heading's band is long and low, and must count as paper. */
const REACH = { along: 15, across: 6 };

/** The median of each pixel's neighbours in its row. The rows come back as columns. */
function mediansTransposed({ data, width, height }: Grey, reach: number): Grey {
  const medians = new Uint8Array(data.length);
  const counts = new Int32Array(256);
  for (let row = 0; row < height; row++) {
    let [median, below] = [0, 0];
    counts.fill(0);
    const count = (column: number, change: number) => {
      const shade = data[row * width + Math.max(0, Math.min(width - 1, column))] ?? 0;
      counts[shade] = (counts[shade] ?? 0) + change;
      if (shade < median) below += change;
    };
    for (let column = -reach; column < reach; column++) count(column, 1);
    for (let column = 0; column < width; column++) {
      count(column + reach, 1);
      while (below > reach) below -= counts[--median] ?? 0;
      while (below + (counts[median] ?? 0) <= reach) below += counts[median++] ?? 0;
      medians[column * height + row] = median;
      count(column - reach, -1);
    }
  }
  return { data: medians, width: height, height: width };
}

/** `printHeight` is in pixels, and need only be roughly right. */
export async function contrastsOf(grey: Grey, printHeight: number): Promise<Grey> {
  const { width, height } = grey;
  const shrunk = (side: number) => Math.ceil((side * SAMPLES) / printHeight);
  const small = await retouched(grey, (image) =>
    image.resize(shrunk(width), shrunk(height), { fit: 'fill', kernel: 'nearest' }),
  );
  const even = mediansTransposed(mediansTransposed(small, REACH.along), REACH.across);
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
