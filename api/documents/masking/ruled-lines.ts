// A line under or through a number joins its digits into one blot, which is then no row of digits.
import type { Grey } from './grey.ts';
import { INK } from './ink.ts';
import { anglesBetween, type Point } from './patch.ts';

// In pixels.
const SHORTEST = 70;
const THICKEST = 10;
const SEED_EVERY = 16;
/** Times its thickness. The bar over a Devanagari word is seldom so long. */
const LEAST_LENGTH = 40;
/** A line that less print touches is left alone. */
const LEAST_TOUCHES = 3;

const DIRECTIONS = anglesBetween(0, 177, 3);
const FINER_TURNS = [1.5, 0.8, 0.4, 0.2, 0.1].map((degrees) => (degrees * Math.PI) / 180);

const moved = ({ x, y }: Point, angle: number, by: number): Point => ({
  x: x + by * Math.cos(angle),
  y: y + by * Math.sin(angle),
});

const indexOf = ({ width, height }: Grey, x: number, y: number) =>
  x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : -1;

/** How many pixels the ink goes on for, from a point in one direction. */
function reach(ink: Grey, { x, y }: Point, angle: number, most = Infinity): number {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let steps = 0; ; steps++) {
    const at = indexOf(ink, x + (steps + 1) * cos, y + (steps + 1) * sin);
    if (steps >= most || at < 0 || ink.data[at] !== INK) return steps;
  }
}

/** The middle of every thin stroke that a coarse grid crosses. */
function* seedsIn({ data, width, height }: Grey): Generator<Point> {
  for (const isDown of [true, false]) {
    const [lines, length] = isDown ? [width, height] : [height, width];
    for (let line = 0; line < lines; line += SEED_EVERY) {
      for (let at = 0, run = 0; at < length; at++) {
        if (data[isDown ? at * width + line : line * width + at] === INK) {
          run++;
          continue;
        }
        const [along, across] = [at - run / 2, line + 0.5];
        if (run > 0 && run <= 1.5 * THICKEST) {
          yield isDown ? { x: across, y: along } : { x: along, y: across };
        }
        run = 0;
      }
    }
  }
}

/** The direction in which the ink runs farthest through a point, if that could be a line's length. */
function directionAt(ink: Grey, seed: Point): number | undefined {
  let best = { angle: 0, length: 0 };
  function consider(angle: number) {
    const length = reach(ink, seed, angle) + reach(ink, seed, angle + Math.PI);
    if (length > best.length) best = { angle, length };
  }
  DIRECTIONS.forEach(consider);
  if (best.length < SHORTEST / 2) return undefined;
  for (const turn of FINER_TURNS) [best.angle - turn, best.angle + turn].forEach(consider);
  return best.length < SHORTEST ? undefined : best.angle;
}

/** A cut across a line. */
interface Section {
  middle: Point;
  thickness: number;
}

/** Two to a pixel, so that a slanting line is covered without holes. */
function sectionsAlong(ink: Grey, seed: Point, angle: number): Section[] {
  const back = reach(ink, seed, angle + Math.PI);
  const across = angle + Math.PI / 2;
  return Array.from({ length: 2 * (back + reach(ink, seed, angle)) + 1 }, (_, step) => {
    const point = moved(seed, angle, step / 2 - back);
    const below = reach(ink, point, across, THICKEST + 2);
    const above = reach(ink, point, across + Math.PI, THICKEST + 2);
    return { middle: moved(point, across, (below - above) / 2), thickness: above + below + 1 };
  });
}

/** Where the line runs by itself. None if it is no ruled line, or if no print touches it. */
function bareSections(sections: Section[]): Section[] {
  const sorted = sections.map(({ thickness }) => thickness).sort((one, other) => one - other);
  const own = sorted[sorted.length >> 2] ?? Infinity;
  if (own > THICKEST || sections.length / 2 < LEAST_LENGTH * own) return [];
  let touches = 0;
  let isTouched = false;
  for (const { thickness } of sections) {
    if (!isTouched && thickness > own + 4) touches++;
    isTouched = thickness > own + (isTouched ? 1 : 4);
  }
  return touches < LEAST_TOUCHES ? [] : sections.filter(({ thickness }) => thickness <= own + 1);
}

/** Paints a section over with the shades on its two sides. */
function paintOver(from: Grey, to: Uint8Array, { middle, thickness }: Section, angle: number) {
  const half = thickness / 2 + 1.5;
  const indexAt = (offset: number) => {
    const { x, y } = moved(middle, angle + Math.PI / 2, offset);
    return indexOf(from, x, y);
  };
  const [above, below] = [from.data[indexAt(-half)], from.data[indexAt(half)]];
  if (above === undefined || below === undefined) return;
  for (let offset = -half; offset <= half; offset += 0.5) {
    to[indexAt(offset)] = above + ((below - above) * (offset + half)) / (2 * half);
  }
}

/** The picture without the straight lines that touch its print. With none, the same object. */
export function withoutRuledLines(grey: Grey, inks: Grey[]): Grey {
  let data: Uint8Array | undefined;
  for (const ink of inks) {
    const followed = new Uint8Array(ink.data.length);
    for (const seed of seedsIn(ink)) {
      if (followed[indexOf(ink, seed.x, seed.y)]) continue;
      const angle = directionAt(ink, seed);
      if (angle === undefined) continue;
      const sections = sectionsAlong(ink, seed, angle);
      for (const { middle } of sections) followed[indexOf(ink, middle.x, middle.y)] = 1;
      for (const section of bareSections(sections)) {
        paintOver(grey, (data ??= Uint8Array.from(grey.data)), section, angle);
      }
    }
  }
  return data ? { ...grey, data } : grey;
}
