// The lines of tables, frames and underlining, which would join the print that touches them.
import type { Grey } from '../../masking/grey.ts';
import { INK } from '../../masking/ink.ts';
import { PAPER } from './contrast.ts';
import { PRINT } from './straighten.ts';

/** Longer than the bar over a Devanagari word, and than any upright stroke. */
const SHORTEST = { level: 11 * PRINT, upright: 3.2 * PRINT };
/** In pixels. A line in a photo drifts this far to each side, and its blurred edge goes with it. */
const DRIFT = 2;
const EDGE = 1;

/** Erases them from the contrasts and from the ink, in place. */
export function eraseRules(contrasts: Grey, ink: Grey): void {
  const { width, height } = ink;
  const found = Uint8Array.from(ink.data);
  const directions = [
    { lines: height, length: width, along: 1, across: width, shortest: SHORTEST.level },
    { lines: width, length: height, along: width, across: 1, shortest: SHORTEST.upright },
  ];
  for (const { lines, length, along, across, shortest } of directions) {
    for (let line = 0; line < lines; line++) {
      for (let step = 0, run = 0; step <= length; step++) {
        const at = line * across + step * along;
        if (
          step < length &&
          (found[at] === INK ||
            found[at - DRIFT * across] === INK ||
            found[at + DRIFT * across] === INK)
        ) {
          run++;
          continue;
        }
        for (let back = run >= shortest ? run : 0; back > 0; back--) {
          for (let side = -EDGE; side <= EDGE; side++) {
            ink.data[at - back * along + side * across] = 0;
            contrasts.data[at - back * along + side * across] = PAPER;
          }
        }
        run = 0;
      }
    }
  }
}
