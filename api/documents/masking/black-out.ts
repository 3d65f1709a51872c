import type { Pixels } from '../pixels.ts';
import { cornersOf, patchAround, type Patch } from './patch.ts';

/** Overwrites every pixel whose centre is in the patch. */
export function blackOut({ data, width, height, channels }: Pixels, patch: Patch): void {
  const [cos, sin] = [Math.cos(patch.angle), Math.sin(patch.angle)];
  const { left, right, top, bottom } = patchAround(cornersOf(patch), 0);
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
      const u = (x + 0.5) * cos + (y + 0.5) * sin;
      const v = (y + 0.5) * cos - (x + 0.5) * sin;
      if (u < patch.left || u > patch.right || v < patch.top || v > patch.bottom) continue;
      const start = (y * width + x) * channels;
      for (let channel = 0; channel < channels; channel++) data[start + channel] = 0;
    }
  }
}
