import type { PercentCrop } from 'react-image-crop';
import { LEAST_PHOTO_SIDE, MAX_UPLOAD_BYTES, type UploadType } from '#shared/domain/uploads.ts';

/** Enough to crop from, and little enough for a cheap phone's memory. */
const WORKING_SIDE = 2600;
const UPLOAD_SIDE: Record<UploadType, number> = { profilePhoto: 1280, document: 2000 };
const JPEG_QUALITY = 0.86;

export const WHOLE_PICTURE: PercentCrop = { unit: '%', x: 0, y: 0, width: 100, height: 100 };

function blankCanvas(width: number, height: number) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  return { canvas, context };
}

function cut(source: ImageBitmap | HTMLCanvasElement, crop: PercentCrop, longestSide: number) {
  const [x, y] = [(source.width * crop.x) / 100, (source.height * crop.y) / 100];
  const [width, height] = [(source.width * crop.width) / 100, (source.height * crop.height) / 100];
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const { canvas, context } = blankCanvas(width * scale, height * scale);
  context.drawImage(source, x, y, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** The picture, upright. `undefined` leaves the file for the server to judge: HEIC, PDF or junk. */
export async function openPicture(file: Blob): Promise<HTMLCanvasElement | undefined> {
  let bitmap: ImageBitmap | undefined;
  try {
    bitmap = await createImageBitmap(file);
    return cut(bitmap, WHOLE_PICTURE, WORKING_SIDE);
  } catch {
    return undefined;
  } finally {
    bitmap?.close();
  }
}

/** Whether the server would refuse this part of the picture. */
export function isTooSmall(picture: HTMLCanvasElement, crop: PercentCrop, type: UploadType) {
  const side = Math.min(picture.width * crop.width, picture.height * crop.height) / 100;
  return type === 'profilePhoto' && Math.round(side) < LEAST_PHOTO_SIDE;
}

/** For a file that this browser cannot open, and so sends as it is. */
export const isTooLarge = (file: Blob, type: UploadType) =>
  file.size > MAX_UPLOAD_BYTES[file.type === 'application/pdf' ? type : 'profilePhoto'];

export function turnClockwise(picture: HTMLCanvasElement): HTMLCanvasElement {
  const { canvas, context } = blankCanvas(picture.height, picture.width);
  context.translate(canvas.width, 0);
  context.rotate(Math.PI / 2);
  context.drawImage(picture, 0, 0);
  return canvas;
}

const toJpeg = (canvas: HTMLCanvasElement, quality: number) =>
  new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));

/** The cropped part as a JPEG within the server's limit, with none of the camera's metadata. */
export async function shrink(picture: HTMLCanvasElement, crop: PercentCrop, type: UploadType) {
  for (let side = UPLOAD_SIDE[type]; ; side *= 0.85) {
    const jpeg = await toJpeg(cut(picture, crop, side), JPEG_QUALITY);
    if (!jpeg) throw new Error('The picture could not be encoded.');
    if (jpeg.size <= MAX_UPLOAD_BYTES[type]) return jpeg;
  }
}

/** A smaller file goes quickly enough as it is. */
const PAGE_BYTES = 1024 * 1024;
/** A limit on the area, since one on the longer side would blur a long screenshot. */
const PAGE_PIXELS = 5_000_000;
const PAGE_QUALITY = 0.9;

/** A large picture of a page, made smaller but still legible. Any other file is left as it is. */
export async function shrinkPage(file: Blob): Promise<Blob> {
  if (file.size <= PAGE_BYTES) return file;
  let bitmap: ImageBitmap | undefined;
  try {
    bitmap = await createImageBitmap(file);
    const { width, height } = bitmap;
    const side = Math.max(width, height) * Math.sqrt(PAGE_PIXELS / (width * height));
    const jpeg = await toJpeg(cut(bitmap, WHOLE_PICTURE, side), PAGE_QUALITY);
    return jpeg && jpeg.size < file.size ? jpeg : file;
  } catch {
    return file;
  } finally {
    bitmap?.close();
  }
}
