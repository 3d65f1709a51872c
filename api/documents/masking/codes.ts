import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Sharp } from 'sharp';
import { prepareZXingModule, readBarcodes, type ReadResult } from 'zxing-wasm/reader';
import type { Blot } from './blots.ts';
import { asFile, cutOut, retouched, type Grey } from './grey.ts';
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

// Left to itself, the library fetches this from a CDN.
const wasm = await readFile(
  createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'),
);
await prepareZXingModule({
  overrides: { wasmBinary: new Uint8Array(wasm).buffer },
  fireImmediately: true,
});

const QUARTER_TURN = anglesBetween(0, 89, 1);
const LEAST_SIDE = 50;
const MOST_CODES = 8;
const CELLS = 4;

/** A dense code has two or three pixels to a square. Each of these rescues some. */
const RETOUCHES: { side: number; sharpen?: number }[] = [
  { side: 900, sharpen: 3 },
  { side: 750 },
  { side: 1100, sharpen: 5 },
  { side: 620, sharpen: 2 },
  { side: 1300, sharpen: 3.5 },
];

interface Code {
  cover: Patch;
  /** Missing if the code could not be decoded. A better reader might still manage. */
  text?: string;
}

const scan = (grey: Grey, maxNumberOfSymbols: number) =>
  readBarcodes(asFile(grey), {
    formats: ['QRCode'],
    returnErrors: maxNumberOfSymbols > 1,
    textMode: 'Plain',
    maxNumberOfSymbols,
  });

/** A quick look, which also counts a code that will not decode. */
export const showsCode = async (grey: Grey) => (await scan(grey, MOST_CODES)).length > 0;

function patchOf({ position: { topLeft, topRight, bottomRight, bottomLeft } }: ReadResult): Patch {
  return tightestPatch([topLeft, topRight, bottomRight, bottomLeft], QUARTER_TURN);
}

/** Whether a patch is square, and all over about half ink in small specks. Print and faces are not. */
function looksLikeCode(ink: Grey, patch: Patch): boolean {
  const sides = [widthOf(patch), heightOf(patch)];
  if (Math.min(...sides) < LEAST_SIDE || Math.max(...sides) > 1.4 * Math.min(...sides))
    return false;
  if (Math.max(...sides) > Math.max(ink.width, ink.height)) return false;
  const { data, width, height } = cutOut(ink, patch, 1);
  const [cellWidth, cellHeight] = [Math.floor(width / CELLS), Math.floor(height / CELLS)];
  let speckled = 0;
  for (let cell = 0; cell < CELLS ** 2; cell++) {
    const corner = Math.floor(cell / CELLS) * cellHeight * width + (cell % CELLS) * cellWidth;
    let [inked, across, down] = [0, 0, 0];
    for (let y = 1; y < cellHeight; y++) {
      for (let at = corner + y * width + 1; at < corner + y * width + cellWidth; at++) {
        const isInk = (data[at] ?? 0) > 127;
        if (isInk) inked++;
        if (isInk !== (data[at - 1] ?? 0) > 127) across++;
        if (isInk !== (data[at - width] ?? 0) > 127) down++;
      }
    }
    const share = inked / (cellWidth * cellHeight);
    if (share > 0.28 && share < 0.85 && Math.min(across / cellHeight, down / cellWidth) > 2.5)
      speckled++;
  }
  return speckled >= CELLS ** 2 - 2;
}

async function decodeCloseUp(grey: Grey, patch: Patch): Promise<string | undefined> {
  const upright = patchAround(cornersOf(grown(patch, 0.1 * widthOf(patch))), 0);
  const { left, right, top, bottom } = upright;
  const [x, y] = [Math.floor(left), Math.floor(top)];
  const closeUp = cutOut(grey, { angle: 0, left: x, top: y, right, bottom }, 1);
  for (const { side, sharpen } of RETOUCHES) {
    const width = Math.round((closeUp.width * side) / widthOf(patch));
    const retouch = (image: Sharp) => {
      const enlarged = image.resize({ width });
      return sharpen
        ? enlarged.sharpen({ sigma: sharpen, m1: 2, m2: 2, y2: 100, y3: 100 })
        : enlarged;
    };
    const [result] = await scan(await retouched(closeUp, retouch), 1);
    if (result?.isValid) return result.text;
  }
  return undefined;
}

/** Every QR code, whether or not it decodes. Half of a code is ink, so most of it is one blot. */
export async function findCodes(
  grey: Grey,
  views: { ink: Grey; blots: Blot[] }[],
): Promise<Code[]> {
  const results = await scan(grey, MOST_CODES);
  const codes: { patch: Patch; text?: string }[] = results
    .filter(({ isValid }) => isValid)
    .map((result) => ({ patch: patchOf(result), text: result.text }));

  for (const { ink, blots } of views) {
    const suspects = blots
      .filter(({ size, runs }) => size >= LEAST_SIDE && runs > 3 * size)
      .sort((one, other) => other.size - one.size)
      .slice(0, 4 * MOST_CODES)
      .map(({ outline }) => tightestPatch(outline, QUARTER_TURN));
    for (const patch of [...suspects, ...results.map(patchOf)]) {
      const isKnown = codes.some((code) => contains(code.patch, centreOf(patch)));
      if (isKnown || !looksLikeCode(ink, patch)) continue;
      codes.push({
        patch,
        text: codes.length < MOST_CODES ? await decodeCloseUp(grey, patch) : undefined,
      });
    }
  }
  return codes.map(({ patch, text }) => ({ cover: grown(patch, 0.03 * widthOf(patch) + 2), text }));
}
