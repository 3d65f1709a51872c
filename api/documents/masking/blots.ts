import type { Grey } from './grey.ts';
import { INK } from './ink.ts';
import type { Point } from './patch.ts';

/** No digit smaller than this, in pixels, can be read by anyone. */
export const LEAST_PRINT = 6;

/** Ink that hangs together: a letter, a blurred word, most of a QR code. */
export interface Blot {
  /** Its convex hull. */
  outline: Point[];
  /** The longer side of its upright box. */
  size: number;
  /** How many unbroken stretches of a row it is made of. */
  runs: number;
}

interface Run {
  y: number;
  start: number;
  end: number;
  /** Leads to the run that stands for the whole blot. */
  parent?: Run;
}

function rootOf(run: Run): Run {
  let root = run;
  while (root.parent) root = root.parent;
  if (root !== run) run.parent = root;
  return root;
}

function runsOfRow({ data, width }: Grey, y: number): Run[] {
  const row = data.subarray(y * width, (y + 1) * width);
  const runs: Run[] = [];
  for (let start = row.indexOf(INK); start >= 0;) {
    let end = start + 1;
    while (row[end] === INK) end++;
    runs.push({ y, start, end, parent: undefined });
    start = row.indexOf(INK, end);
  }
  return runs;
}

/** Joins runs that touch, even at a corner. */
function join(above: Run[], below: Run[]) {
  for (let upper = 0, lower = 0; ;) {
    const one = above[upper];
    const other = below[lower];
    if (!one || !other) return;
    if (one.start <= other.end && other.start <= one.end) {
      const [root, otherRoot] = [rootOf(one), rootOf(other)];
      // The older run stays the root, which keeps the paths short.
      if (root.y > otherRoot.y) root.parent = otherRoot;
      else if (root !== otherRoot) otherRoot.parent = root;
    }
    if (one.end < other.end) upper++;
    else lower++;
  }
}

/** One side of a convex hull, from points in order of `y`. */
function hullSide(points: Point[], side: 1 | -1): Point[] {
  const hull: Point[] = [];
  for (const c of points) {
    for (let a = hull.at(-2), b = hull.at(-1); a && b; a = hull.at(-2), b = hull.at(-1)) {
      if (side * ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) > 0) break;
      hull.pop();
    }
    hull.push(c);
  }
  return hull;
}

function blotOf(runs: Run[], leastSize: number): Blot | [] {
  const lefts: Point[] = [];
  const rights: Point[] = [];
  let [least, most] = [Infinity, 0];
  for (const { y, start, end } of runs) {
    if (lefts.at(-1)?.y === y + 0.5) rights.pop();
    else lefts.push({ x: start + 0.5, y: y + 0.5 });
    rights.push({ x: end - 0.5, y: y + 0.5 });
    least = Math.min(least, start);
    most = Math.max(most, end);
  }
  const size = Math.max(most - least, lefts.length);
  if (size < leastSize) return [];
  return { outline: [...hullSide(lefts, -1), ...hullSide(rights, 1)], size, runs: runs.length };
}

/** Every blot that is large enough to be print. */
export function findBlots(ink: Grey, leastSize = LEAST_PRINT): Blot[] {
  const rows: Run[][] = [];
  for (let y = 0; y < ink.height; y++) {
    const row = runsOfRow(ink, y);
    join(rows.at(-1) ?? [], row);
    rows.push(row);
  }
  const byRoot = new Map<Run, Run[]>();
  for (const row of rows) {
    for (const run of row) {
      const root = rootOf(run);
      const runs = byRoot.get(root);
      if (runs) runs.push(run);
      else byRoot.set(root, [run]);
    }
  }
  return [...byRoot.values()].flatMap((runs) => blotOf(runs, leastSize));
}
