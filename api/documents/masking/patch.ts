export interface Point {
  x: number;
  y: number;
}

/** A rectangle at any tilt. Its sides are measured along axes turned clockwise by `angle`. */
export interface Patch {
  angle: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const widthOf = ({ left, right }: Patch) => right - left;
export const heightOf = ({ top, bottom }: Patch) => bottom - top;

/** The smallest patch at this angle that holds the points. */
export function patchAround(points: readonly Point[], angle: number): Patch {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const patch = { angle, left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    const along = x * cos + y * sin;
    const across = y * cos - x * sin;
    if (along < patch.left) patch.left = along;
    if (along > patch.right) patch.right = along;
    if (across < patch.top) patch.top = across;
    if (across > patch.bottom) patch.bottom = across;
  }
  return patch;
}

/** The smallest patch that holds the points, at whichever of the angles suits them. */
export function tightestPatch(points: readonly Point[], angles: readonly number[]): Patch {
  const area = (patch: Patch) => widthOf(patch) * heightOf(patch);
  return angles
    .map((angle) => patchAround(points, angle))
    .reduce((best, patch) => (area(patch) < area(best) ? patch : best));
}

/** From `first` to `last` degrees, in radians. */
export function anglesBetween(first: number, last: number, step: number): number[] {
  const length = Math.floor((last - first) / step) + 1;
  return Array.from({ length }, (_, index) => ((first + index * step) * Math.PI) / 180);
}

/** The picture's point at these shares of the patch's width and height. */
export function pointIn(patch: Patch, across: number, down: number): Point {
  const [cos, sin] = [Math.cos(patch.angle), Math.sin(patch.angle)];
  const u = patch.left + across * widthOf(patch);
  const v = patch.top + down * heightOf(patch);
  return { x: u * cos - v * sin, y: u * sin + v * cos };
}

export const centreOf = (patch: Patch) => pointIn(patch, 0.5, 0.5);

export const cornersOf = (patch: Patch) =>
  [0, 1].flatMap((across) => [0, 1].map((down) => pointIn(patch, across, down)));

export function contains(patch: Patch, point: Point): boolean {
  const { left, top } = patchAround([point], patch.angle);
  return left >= patch.left && left <= patch.right && top >= patch.top && top <= patch.bottom;
}

export const grown = (patch: Patch, sideways: number, upAndDown = sideways): Patch => ({
  angle: patch.angle,
  left: patch.left - sideways,
  right: patch.right + sideways,
  top: patch.top - upAndDown,
  bottom: patch.bottom + upAndDown,
});

/** The same area, as someone on the other side of the table sees it. */
export const upsideDown = ({ angle, left, right, top, bottom }: Patch): Patch => ({
  angle: angle + Math.PI,
  left: -right,
  right: -left,
  top: -bottom,
  bottom: -top,
});
