import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { UploadType } from '#shared/domain/uploads.ts';

// A perceptual hash stays nearly the same when a picture is scaled, compressed or brightened, and
// is too coarse to show text or a face. Hashes are stored: never change how one is made.

interface PerceptualHash {
  /** The signs of the picture's lowest frequencies, one to a byte. */
  outline: Uint8Array;
  /** For a document: how much lighter or darker each cell is than those around it. */
  detail: Int8Array;
}

const SIDE = 64;
/** Cards of one design share much of their outline, so theirs is finer and its bands are longer. */
const SHAPES: Record<UploadType, { frequencies: number; bands: number; mayDiffer: number }> = {
  profilePhoto: { frequencies: 16, bands: 12, mayDiffer: 0.08 },
  document: { frequencies: 32, bands: 24, mayDiffer: 0.12 },
};
const DETAIL_LEVELS = 3;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const CELLS = upTo(SIDE);
const WAVES = upTo(SIDE / 2).map((wave) =>
  CELLS.map((cell) => Math.cos(((2 * cell + 1) * wave * Math.PI) / (2 * SIDE))),
);

const weigh = (wave: number[], valueAt: (cell: number) => number | undefined) =>
  wave.reduce((sum, weight, cell) => sum + weight * (valueAt(cell) ?? 0), 0);

function outlineOf(grey: Buffer, frequencies: number): Uint8Array {
  const waves = WAVES.slice(0, frequencies);
  const strengths = waves.flatMap((across) => {
    const rows = CELLS.map((y) => weigh(across, (x) => grey[y * SIDE + x]));
    return waves.map((down) => weigh(down, (y) => rows[y]));
  });
  return Uint8Array.from(strengths, (strength) => Number(strength > 0));
}

function detailOf(grey: Buffer): Int8Array {
  const inside = (cell: number) => Math.min(SIDE - 1, Math.max(0, cell));
  const at = (x: number, y: number) => grey[inside(y) * SIDE + inside(x)] ?? 0;
  const contrasts = CELLS.flatMap((y) =>
    CELLS.map((x) => 4 * at(x, y) - at(x - 2, y) - at(x + 2, y) - at(x, y - 2) - at(x, y + 2)),
  );
  const usual = contrasts.reduce((sum, each) => sum + Math.abs(each), 0) / contrasts.length;
  return Int8Array.from(contrasts, (contrast) =>
    Math.max(-DETAIL_LEVELS, Math.min(DETAIL_LEVELS, Math.round(contrast / (usual + 1)))),
  );
}

/** `image` is one that the decoder wrote, never an upload. */
export async function perceptualHashOf(image: Buffer, type: UploadType): Promise<PerceptualHash> {
  const { default: sharp } = await import('sharp');
  // In two steps, because one long step shifts the grid a little, by the picture's size.
  const between = { width: SIDE * 8, height: SIDE * 8 };
  const shrunk = await sharp(image)
    .removeAlpha()
    .greyscale()
    .resize({ ...between, fit: 'fill', fastShrinkOnLoad: false })
    .raw()
    .toBuffer();
  const grey = await sharp(shrunk, { raw: { ...between, channels: 1 } })
    .resize(SIDE, SIDE, { kernel: 'linear' })
    .greyscale()
    .raw()
    .toBuffer();
  return {
    outline: outlineOf(grey, SHAPES[type].frequencies),
    detail: type === 'document' ? detailOf(grey) : new Int8Array(),
  };
}

/** Numbers to look a hash up by. Two hashes of one picture almost always share some. */
export function bandsOf({ outline }: PerceptualHash, type: UploadType): number[] {
  const { bands } = SHAPES[type];
  // A prime stride spreads each band over high and low frequencies in both directions.
  const shuffled = outline.map((_, index) => outline[(index * 181) % outline.length] ?? 0);
  return upTo(bands).map((band) =>
    createHash('sha256')
      .update(`${type} ${band}`)
      .update(shuffled.filter((_, index) => index % bands === band))
      .digest()
      .readUIntBE(0, 6),
  );
}

export function isSamePicture(
  one: PerceptualHash,
  other: PerceptualHash,
  type: UploadType,
): boolean {
  const differing = one.outline.filter((sign, index) => sign !== other.outline[index]);
  // Another face or name changes a few cells a lot; compression changes many cells a little.
  const clashes = one.detail.some(
    (level, index) => Math.abs(level - (other.detail[index] ?? 0)) > 1,
  );
  return differing.length <= one.outline.length * SHAPES[type].mayDiffer && !clashes;
}

export const encodeHash = ({ outline, detail }: PerceptualHash) =>
  deflateRawSync(Buffer.concat([outline, Uint8Array.from(detail)])).toString('base64');

export function decodeHash(written: string, type: UploadType): PerceptualHash {
  const bytes = inflateRawSync(Buffer.from(written, 'base64'));
  const split = SHAPES[type].frequencies ** 2;
  return {
    outline: Uint8Array.from(bytes.subarray(0, split)),
    detail: Int8Array.from(bytes.subarray(split)),
  };
}
