import { scaleOf, type Size, type View } from './view.ts';

const LINE_GAP = 96;
const WORD_GAP = 56;
/** Of a picture in a wide dialog. */
const USUAL_WIDTH = 780;

/** Dark letters with a light edge show on any paper, and are faint enough to read through. */
function paintWatermark(context: CanvasRenderingContext2D, text: string, frame: Size) {
  context.rotate(-Math.PI / 7);
  context.font = '600 15px Mukta, sans-serif';
  const step = context.measureText(text).width + WORD_GAP;
  const reach = Math.hypot(frame.width, frame.height) / 2;
  for (let y = -reach, row = 0; y < reach; y += LINE_GAP, row += 1) {
    for (let x = -reach - (row % 2) * (step / 2); x < reach; x += step) {
      context.fillStyle = 'rgb(255 255 255 / 25%)';
      context.fillText(text, x + 1, y + 1);
      context.fillStyle = 'rgb(90 20 40 / 24%)';
      context.fillText(text, x, y);
    }
  }
}

interface Scene {
  picture: ImageBitmap;
  view: View;
  frame: Size;
  watermark: string;
}

/** The watermark is in the same pixels as the document, so no copy of the canvas is without it. */
export function paint(canvas: HTMLCanvasElement, { picture, view, frame, watermark }: Scene): void {
  canvas.width = Math.round(frame.width * devicePixelRatio);
  canvas.height = Math.round(frame.height * devicePixelRatio);
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(frame.width / 2, frame.height / 2);

  context.save();
  const scale = scaleOf(view, picture, frame);
  context.translate(view.x, view.y);
  context.rotate((view.quarterTurns * Math.PI) / 2);
  context.scale(scale, scale);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(picture, -picture.width / 2, -picture.height / 2);
  context.restore();

  context.globalCompositeOperation = 'source-atop';
  paintWatermark(context, watermark, frame);
}

/** The whole picture, pixel for pixel, for a canvas that is sized by its style. */
export function paintWhole(canvas: HTMLCanvasElement, picture: ImageBitmap, watermark: string) {
  canvas.width = picture.width;
  canvas.height = picture.height;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.drawImage(picture, 0, 0);
  const scale = picture.width / USUAL_WIDTH;
  context.translate(picture.width / 2, picture.height / 2);
  context.scale(scale, scale);
  paintWatermark(context, watermark, { width: USUAL_WIDTH, height: picture.height / scale });
}
