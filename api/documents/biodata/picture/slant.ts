// Which way the lines of a page run, and how large its print is.
import { findBlots } from '../../masking/blots.ts';
import { retouched, type Grey } from '../../masking/grey.ts';
import { anglesBetween, heightOf, patchAround, widthOf, type Point } from '../../masking/patch.ts';
import { contrastsOf, inkOf } from './contrast.ts';

/** In pixels. The page is judged on a copy with this longer side. */
const SIDE = 1300;
const MOST_POINTS = 9000;
/** Each one tries steps around the best angle and spread of the one before. */
const SEARCHES = [
  { fineness: 1, count: 6, band: 3 },
  { fineness: 0.35, count: 3, band: 2 },
  { fineness: 0.12, count: 2, band: 2 },
];

export interface Slant {
  /** Clockwise. The page may as well be upside down. */
  angle: number;
  /** How the lines draw apart towards the right, as they do when a camera is held to one side. */
  spread: number;
  /** Of a usual letter or Devanagari word, as a share of the picture's longer side. */
  printHeight: number;
}

/** High when the points, seen along these lines, fall into sharp bands. */
function sharpness(points: Point[], angle: number, spread: number, band: number): number {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const counts = new Float32Array(Math.ceil((2 * SIDE) / band) + 2);
  for (const { x, y } of points) {
    const across = (y * cos - x * sin) / (1 + (spread * (x * cos + y * sin)) / SIDE);
    const place = (across + SIDE) / band;
    const at = Math.floor(place);
    counts[at] = (counts[at] ?? 0) + 1 - (place - at);
    counts[at + 1] = (counts[at + 1] ?? 0) + place - at;
  }
  return counts.reduce((sum, count, at) => sum + (count - (counts[at + 2] ?? 0)) ** 2, 0);
}

function bestOf<Option>(options: Option[], scoreOf: (option: Option) => number): Option {
  return options
    .map((option) => ({ option, score: scoreOf(option) }))
    .reduce((best, each) => (each.score > best.score ? each : best)).option;
}

/** `middle` comes first, so that it wins a tie. */
const stepsAround = (middle: number, step: number, count: number) =>
  Array.from({ length: 2 * count + 1 }, (_, at) => middle + step * Math.ceil(at / 2) * (-1) ** at);

function linesNear(points: Point[], degrees: number) {
  const angles = anglesBetween(degrees - 45, degrees + 44, 1);
  let [angle, spread] = [bestOf(angles, (each) => sharpness(points, each, 0, 4)), 0];
  for (const { fineness, count, band } of SEARCHES) {
    const options = stepsAround(angle, 0.01 * fineness, count).flatMap((turn) =>
      stepsAround(spread, 0.04 * fineness, count).map((each) => [turn, each] as const),
    );
    [angle, spread] = bestOf(options, (option) => sharpness(points, ...option, band));
  }
  return { angle, spread, score: sharpness(points, angle, spread, 2) };
}

/** The height that half of the print's length is below. */
function usualHeight(outlines: Point[][], angle: number): number {
  const patches = outlines
    .map((outline) => patchAround(outline, angle))
    .filter((patch) => heightOf(patch) >= 4 && widthOf(patch) < 12 * heightOf(patch))
    .sort((one, other) => heightOf(one) - heightOf(other));
  let left = patches.reduce((sum, patch) => sum + widthOf(patch), 0) / 2;
  const middle = patches.find((patch) => (left -= widthOf(patch)) <= 0);
  return middle ? heightOf(middle) + 1 : 0;
}

/** The best fit near level and the best near upright, the likelier first. None on a bare page. */
export async function slantsOf(grey: Grey): Promise<Slant[]> {
  const small = await retouched(grey, (image) => image.resize(SIDE, SIDE, { fit: 'inside' }));
  const outlines = findBlots(inkOf(await contrastsOf(small, SIDE / 55)))
    .filter(({ size }) => size < SIDE / 6)
    .map(({ outline }) => outline);
  const all = outlines.flat();
  const points = all
    .filter((_, at) => at % Math.ceil(all.length / MOST_POINTS) === 0)
    .map(({ x, y }) => ({ x: x - small.width / 2, y: y - small.height / 2 }));
  const [level, turned] = [linesNear(points, 0), linesNear(points, 90)];
  return (turned.score > 1.3 * level.score ? [turned, level] : [level, turned])
    .map(({ angle, spread }) => ({
      angle,
      spread,
      printHeight: usualHeight(outlines, angle) / SIDE,
    }))
    .filter(({ printHeight }) => printHeight > 0);
}
