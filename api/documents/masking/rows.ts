// Digits stand in a row and are all of one height, which small letters are not. Finding such rows
// first means that only a few thin strips need reading, whichever way the card lies.
import { LEAST_PRINT, type Blot } from './blots.ts';
import { isAllInFours, partInFours } from './grouping.ts';
import {
  anglesBetween,
  centreOf,
  contains,
  cornersOf,
  grown,
  heightOf,
  patchAround,
  tightestPatch,
  widthOf,
  type Patch,
} from './patch.ts';

const DIRECTIONS = anglesBetween(-42, 132, 6);
const SMALL_TURNS = anglesBetween(-5, 5, 0.5);

// These are in heights of the print.
const WIDEST_GAP = 2;
const WIDEST_BLOT = 6;
const SHORTEST_ROW = 5.5;

/** How much a row's marks may differ. */
interface Tolerance {
  /** The ratio of two neighbours' heights. */
  height: number;
  /** Between two neighbours' middles, in heights. */
  step: number;
  /** The least share of the row's height that its marks fill, on average. */
  evenness: number;
  /** In heights. */
  longest: number;
  /** Only marks in groups of four make a row. */
  inFours?: true;
}

const LEVEL_DIGITS: Tolerance = { height: 1.2, step: 0.24, evenness: 0.78, longest: Infinity };
/** Old-style digits rise and fall like small letters, so only their rows' shortness marks them. */
const UNEVEN_DIGITS: Tolerance = { height: 1.6, step: 0.45, evenness: 0.55, longest: 18 };
/** A Devanagari zero can be half as tall as its neighbour, so only the spacing marks such a row. */
const GROUPED_DIGITS: Tolerance = {
  height: 2.4,
  step: 0.6,
  evenness: 0.45,
  longest: 18,
  inFours: true,
};

export interface Row {
  patch: Patch;
  /** Where each blot lies along the patch, in order. */
  blots: Patch[];
  /** Higher is more like a number. */
  promise: number;
}

/** A blot as it lies when the page is looked at in one direction. */
interface Mark {
  blot: Blot;
  left: number;
  right: number;
  middle: number;
  height: number;
  isTaken: boolean;
}

/** By how much the two differ in height, if they stand on one line. */
function mismatch(one: Mark, other: Mark): number {
  const taller = Math.max(one.height, other.height);
  if (Math.abs(one.middle - other.middle) > 0.4 * taller) return Infinity;
  return (taller - 1) / Math.min(one.height, other.height);
}

const isLike = (one: Mark, other: Mark, { height, step }: Tolerance) =>
  mismatch(one, other) < height && Math.abs(one.middle - other.middle) < step * one.height;

/** Follows marks of one height to the right. A mark of another height starts a new stretch. */
function follow(marks: Mark[], first: Mark, from: number, tolerance: Tolerance): Mark[][] {
  const stretches = [[first]];
  let last = first;
  let isInterrupted = false;
  for (let index = from + 1; ; index++) {
    const mark = marks[index];
    if (!mark || mark.left > last.right + WIDEST_GAP * last.height) return stretches;
    if (Math.abs(mark.middle - last.middle) > last.height) continue;
    if (mark.left < last.right - 0.35 * last.height) continue;
    if (isLike(last, mark, tolerance)) {
      if (isInterrupted) stretches.push([]);
      stretches.at(-1)?.push(mark);
      mark.isTaken = true;
      last = mark;
      isInterrupted = false;
    } else if (mismatch(last, mark) < 1.8) isInterrupted = true;
  }
}

/** Separate digits are taller than wide; blurred ones run together in fours. */
function couldBeDigits(marks: Mark[]): boolean {
  const length = (marks.at(-1)?.right ?? 0) - (marks[0]?.left ?? 0);
  const height = marks.reduce((sum, mark) => sum + mark.height, 0) / marks.length;
  const widths = marks.map(({ left, right }) => (right - left) / height);
  const inked = widths.reduce((sum, width) => sum + width, 0) * height;
  const narrow = widths.filter((width) => width < 1.05).length;
  const isRunTogether = marks.length >= 3 && inked > 0.75 * length && inked > 6.5 * height;
  return length >= SHORTEST_ROW * height && inked > 0.35 * length && (narrow >= 6 || isRunTogether);
}

/** The part that could be digits. One blot in it may be spoilt, by a stain or a line through it. */
function digitPart(stretches: Mark[][]): Mark[] {
  const fits = stretches.map((stretch, index) =>
    couldBeDigits([...stretch, ...(stretches[index + 1] ?? [])]),
  );
  return fits.includes(true)
    ? stretches.slice(fits.indexOf(true), fits.lastIndexOf(true) + 2).flat()
    : [];
}

function rowOf(marks: Mark[], direction: number, tolerance: Tolerance): Row | [] {
  const points = marks.flatMap(({ blot }) => blot.outline);
  const angles = SMALL_TURNS.map((turn) => direction + turn);
  const patch = grown(tightestPatch(points, angles), 0.5);
  const blots = marks.map(({ blot }) => grown(patchAround(blot.outline, patch.angle), 0.5));
  const evenness =
    blots.reduce((sum, blot) => sum + heightOf(blot), 0) / blots.length / heightOf(patch);
  const length = widthOf(patch) / heightOf(patch);
  if (evenness < tolerance.evenness || length > tolerance.longest) return [];
  return { patch, blots, promise: evenness ** 3 * Math.min(12, length) };
}

function rowsTowards(direction: number, blots: Blot[], tolerance: Tolerance): Row[] {
  const marks: Mark[] = [];
  for (const blot of blots) {
    const { left, right, top, bottom } = patchAround(blot.outline, direction);
    const height = bottom - top + 1;
    if (height < LEAST_PRINT || right - left > WIDEST_BLOT * height) continue;
    marks.push({
      blot,
      left,
      right: right + 1,
      middle: (top + bottom) / 2,
      height,
      isTaken: false,
    });
  }
  marks.sort((one, other) => one.left - other.left);
  return marks.flatMap((mark, index) => {
    if (mark.isTaken) return [];
    const stretches = follow(marks, mark, index, tolerance);
    if (stretches.length === 1 && (stretches[0]?.length ?? 0) < 3) return [];
    const digits = tolerance.inFours ? partInFours(stretches.flat()) : digitPart(stretches);
    return digits.length > 0 ? rowOf(digits, direction, tolerance) : [];
  });
}

function isWithin(inner: Patch, outer: Patch): boolean {
  const height = heightOf(outer);
  const reach = grown(outer, 1.5 * height, 0.35 * height);
  return (
    heightOf(inner) > 0.65 * height &&
    contains(outer, centreOf(inner)) &&
    cornersOf(inner).every((corner) => contains(reach, corner))
  );
}

/** The rows that could be numbers, likeliest first. Each view is one picture's blots by one inking. */
export function findRows(views: Blot[][]): Row[] {
  const rows: Row[] = [];
  function add(directions: number[], tolerance: Tolerance) {
    const found = views.flatMap((blots) =>
      directions.flatMap((angle) => rowsTowards(angle, blots, tolerance)),
    );
    for (const row of found.sort((one, other) => other.promise - one.promise)) {
      // A row that skipped some of these marks has lost their grouping, and cannot stand for them.
      const known = tolerance.inFours ? rows.filter(isAllInFours) : rows;
      if (!known.some(({ patch }) => isWithin(row.patch, patch))) rows.push(row);
    }
  }
  add(DIRECTIONS, LEVEL_DIGITS);
  // Only the way that the plainest print runs: so loose a search finds rows across lines too.
  const plainest = rows.slice(0, 3).map(({ patch }) => patch.angle);
  const runsLike = (angle: number) =>
    plainest.some((other) => Math.abs(Math.sin(angle - other)) < 0.06);
  add(DIRECTIONS.filter(runsLike), UNEVEN_DIGITS);
  add(DIRECTIONS.filter(runsLike), GROUPED_DIGITS);
  return rows;
}
