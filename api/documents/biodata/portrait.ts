// A portrait is a solid block that is no part of the paper, with skin near its middle.
import type { Sharp } from 'sharp';
import { findBlots } from '../masking/blots.ts';
import { INK } from '../masking/ink.ts';
import { grown, patchAround, type Patch } from '../masking/patch.ts';
import { fromPixels, type Pixels } from '../pixels.ts';
import { tallnessOf, type Rect } from './cell.ts';

/** In pixels. The page is judged on a copy with this longer side. */
const SIDE = 360;
const LEAST_WIDTH = 26;
/** Neighbouring pixels of paper differ by no more than this, whatever the light. */
const MOST_STEP = 4;
/** An even stretch that covers this share of the page is paper, a panel on it, or the table under it. */
const LEAST_PAPER = 0.05;

export const turnedUpright = (page: Pixels, angle: number): Sharp =>
  fromPixels(page).rotate((-angle * 180) / Math.PI, { background: '#ffffff' });

async function rawOf(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels: info.channels };
}

const shrunk = (page: Pixels, side: number) =>
  rawOf(fromPixels(page).resize(side, side, { fit: 'inside' }));

/** Marks whatever is not paper. */
function offPaper({ data, width, height }: Pixels): Uint8Array {
  const marked = new Uint8Array(width * height).fill(INK);
  const seen = new Uint8Array(width * height);
  const isAlike = (one: number, other: number) =>
    [0, 1, 2].every(
      (c) => Math.abs((data[3 * one + c] ?? 0) - (data[3 * other + c] ?? 0)) <= MOST_STEP,
    );
  const neighboursOf = (at: number) => [
    at - width,
    at + width,
    at % width > 0 ? at - 1 : -1,
    (at + 1) % width > 0 ? at + 1 : -1,
  ];
  for (let start = 0; start < seen.length; start++) {
    if (seen[start]) continue;
    seen[start] = 1;
    const stretch = [start];
    for (const at of stretch) {
      for (const next of neighboursOf(at)) {
        if (seen[next] !== 0 || !isAlike(at, next)) continue;
        seen[next] = 1;
        stretch.push(next);
      }
    }
    if (stretch.length > LEAST_PAPER * seen.length) for (const at of stretch) marked[at] = 0;
  }
  return marked;
}

/** Skin of any shade is a little redder than it is yellow. Saffron, gold and red ink are too vivid. */
function isSkin(red: number, green: number, blue: number): boolean {
  const [range, hue] = [red - blue, (green - blue) / (red - blue)];
  return red > 60 && range > 0.16 * red && range < 0.68 * red && hue > 0.12 && hue < 0.64;
}

function shareOf({ data, width }: Pixels, rect: Rect, test: typeof isSkin): number {
  let [passed, all] = [0, 0];
  for (let y = Math.round(rect.top); y < rect.bottom; y++) {
    for (let x = Math.round(rect.left); x < rect.right; x++, all++) {
      const [red = 0, green = 0, blue = 0] = data.subarray(
        3 * (y * width + x),
        3 * (y * width + x) + 3,
      );
      if (test(red, green, blue)) passed++;
    }
  }
  return passed / all;
}

/** Skin where a face would be, with dark hair near it, in a frame that is not much wider than high. */
function showsFace(picture: Pixels, rect: Rect): boolean {
  const [width, height] = [rect.right - rect.left, tallnessOf(rect)];
  if (width < 0.4 * height || width > 1.35 * height) return false;
  const head = {
    ...rect,
    left: rect.left + width / 4,
    right: rect.right - width / 4,
    bottom: rect.top + 0.65 * height,
  };
  const isDark = (red: number, green: number, blue: number) =>
    Math.max(red, green, blue) < 100 &&
    Math.max(red, green, blue) - Math.min(red, green, blue) < 40;
  return shareOf(picture, head, isSkin) > 0.05 && shareOf(picture, head, isDark) > 0.015;
}

/** For a picture that stands by itself in a Word file. */
export async function isPortrait(picture: Pixels): Promise<boolean> {
  const small = await shrunk(picture, 100);
  return showsFace(small, { left: 0, top: 0, right: small.width, bottom: small.height });
}

/** The largest portrait on a page that is turned clockwise by `angle`. */
export async function findPortrait(page: Pixels, angle: number): Promise<Patch | undefined> {
  const small = await shrunk(page, SIDE);
  const upright = await rawOf(turnedUpright(small, angle));
  const { width, height } = upright;
  const marked = offPaper(await rawOf(fromPixels(upright).median(5)));
  // Wearing the marks down parts the portrait from the print and the lines that touch it.
  const worn = await rawOf(
    fromPixels({ data: Buffer.from(marked), width, height, channels: 1 })
      .blur(2.5)
      .extractChannel(0),
  );
  const solid = { width, height, data: worn.data.map((shade) => (shade > 235 ? INK : 0)) };
  const filled = ({ left, right, top, bottom }: Rect) => {
    let count = 0;
    for (let y = Math.floor(top); y < bottom; y++) {
      count += solid.data.subarray(y * width + left, y * width + right).filter(Boolean).length;
    }
    return count / ((right - left) * (bottom - top));
  };
  const [found] = findBlots(solid)
    .map(({ outline }) => patchAround(outline, 0))
    .filter((rect) => filled(rect) > 0.55)
    .map((rect) => grown(rect, 2))
    .filter(
      (rect) =>
        rect.right - rect.left >= LEAST_WIDTH &&
        tallnessOf(rect) < 0.7 * height &&
        showsFace(upright, rect),
    )
    .sort((one, other) => tallnessOf(other) - tallnessOf(one));
  if (!found) return undefined;

  const scale = page.width / small.width;
  const centre = patchAround([{ x: page.width / 2, y: page.height / 2 }], angle);
  const across = (x: number) => centre.left + (x - width / 2) * scale;
  const down = (y: number) => centre.top + (y - height / 2) * scale;
  return {
    angle,
    left: across(found.left),
    right: across(found.right),
    top: down(found.top),
    bottom: down(found.bottom),
  };
}

/** The patch as an upright picture of its own. */
export async function cutFrom(page: Pixels, patch: Patch): Promise<Pixels> {
  const upright = await rawOf(turnedUpright(page, patch.angle));
  const centre = patchAround([{ x: page.width / 2, y: page.height / 2 }], patch.angle);
  const left = Math.max(0, Math.round(patch.left - centre.left + upright.width / 2));
  const top = Math.max(0, Math.round(patch.top - centre.top + upright.height / 2));
  const width = Math.min(upright.width - left, Math.round(patch.right - patch.left));
  const height = Math.min(upright.height - top, Math.round(tallnessOf(patch)));
  return rawOf(fromPixels(upright).extract({ left, top, width, height }));
}
