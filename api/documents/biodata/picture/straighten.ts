import { retouched, shadeAt, type Grey } from '../../masking/grey.ts';
import { patchAround, upsideDown, type Patch, type Point } from '../../masking/patch.ts';
import type { Rect } from '../cell.ts';
import { contrastsOf } from './contrast.ts';
import type { Slant } from './slant.ts';

/** In pixels. A straightened page is scaled so that its usual print is this high. */
export const PRINT = 22;
const MOST_PIXELS = 7e6;

export interface StraightPage {
  contrasts: Grey;
  angle: number;
  /** Where a part of it is on the picture that it was made from. */
  patchOf: (rect: Rect) => Patch;
}

export async function straighten(grey: Grey, slant: Slant): Promise<StraightPage> {
  const { angle, spread, printHeight } = slant;
  const scale = Math.min(
    PRINT / (printHeight * Math.max(grey.width, grey.height)),
    Math.sqrt(MOST_PIXELS / (grey.width * grey.height)),
  );
  const scaled = await retouched(grey, (image) =>
    image.resize({ width: Math.ceil(grey.width * scale) }),
  );

  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const width = Math.ceil(scaled.width * Math.abs(cos) + scaled.height * Math.abs(sin));
  const height = Math.ceil(scaled.width * Math.abs(sin) + scaled.height * Math.abs(cos));
  const widening = spread / Math.max(scaled.width, scaled.height);
  function sourceOf(column: number, row: number): Point {
    const u = column - width / 2;
    const v = (row - height / 2) * (1 + widening * u);
    return { x: scaled.width / 2 + u * cos - v * sin, y: scaled.height / 2 + u * sin + v * cos };
  }

  const data = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const { x, y } = sourceOf(column + 0.5, row + 0.5);
      data[row * width + column] = shadeAt(scaled, x, y) + 0.5;
    }
  }

  function patchOf({ left, right, top, bottom }: Rect): Patch {
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => sourceOf(x, y)));
    return patchAround(
      corners.map(({ x, y }) => ({ x: x / scale, y: y / scale })),
      angle,
    );
  }
  return { contrasts: await contrastsOf({ data, width, height }, PRINT), angle, patchOf };
}

/** The same part of a page of this size, after the page is turned upside down. */
export const turnedRect = (rect: Rect, { width, height }: Grey): Rect => ({
  left: width - rect.right,
  right: width - rect.left,
  top: height - rect.bottom,
  bottom: height - rect.top,
});

export const turnedOver = ({ contrasts, angle, patchOf }: StraightPage): StraightPage => ({
  contrasts: { ...contrasts, data: contrasts.data.toReversed() },
  angle: angle + Math.PI,
  patchOf: (rect) => upsideDown(patchOf(turnedRect(rect, contrasts))),
});
