// Prints a sheet as a picture or a PDF, and says exactly where its secrets landed.
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import PdfDocument from 'pdfkit';
import sharp from 'sharp';
import { encode } from 'uqr';
import type { Point } from '../masking/patch.ts';
import { passesVerhoeff } from '#shared/domain/verhoeff.ts';
import type { Pixels } from '../pixels.ts';
import type { Face, Sheet, Text } from './card-layouts.ts';

const fontsource = (family: string, subset: string, weight: number) =>
  `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`;

/** A file for pictures, so that every machine draws the same, and one of a PDF's built-in fonts. */
const FACES: Record<Face | 'devanagari' | 'devanagariSerif', [file: string, builtIn: string]> = {
  sans: ['pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf', 'Helvetica'],
  sansBold: ['pdfjs-dist/standard_fonts/LiberationSans-Bold.ttf', 'Helvetica-Bold'],
  humanist: [fontsource('mukta', 'latin', 400), 'Helvetica'],
  humanistBold: [fontsource('mukta', 'latin', 700), 'Courier-Bold'],
  serif: [fontsource('martel', 'latin', 400), 'Times-Roman'],
  serifBold: [fontsource('martel', 'latin', 700), 'Times-Bold'],
  devanagari: [fontsource('mukta', 'devanagari', 400), ''],
  devanagariSerif: [fontsource('martel', 'devanagari', 400), ''],
};
for (const [face, [file]] of Object.entries(FACES)) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), `card-${face}`);
}

/** Points all over each part, in shares of the picture's width and height. */
export interface Places {
  /** Every digit but the last four of each number. */
  secret: Point[];
  lastFour: Point[];
  codes: Point[];
}

export const movePlaces = (places: Places, move: (point: Point) => Point): Places => ({
  secret: places.secret.map(move),
  lastFour: places.lastFour.map(move),
  codes: places.codes.map(move),
});

/** Adds the check digit, and the spaces. */
export function inventNumber(start: string): string {
  const whole = Array.from({ length: 10 }, (_, digit) => `${start}${digit}`).find(passesVerhoeff);
  return whole?.replace(/(\d{4})(?=\d)/g, '$1 ') ?? '';
}

function pointsOver(x: number, y: number, width: number, height: number, steps: number): Point[] {
  return Array.from({ length: steps ** 2 }, (_, index) => ({
    x: x + (width * (index % steps)) / (steps - 1),
    y: y + (height * Math.floor(index / steps)) / (steps - 1),
  }));
}

function placesOn(sheet: Sheet, measure: (style: Text, text: string) => number): Places {
  const codes = sheet.codes.flatMap(({ x, y, side }) => pointsOver(x, y, side, side, 20));
  const places: Places = { secret: [], lastFour: [], codes };
  for (const style of sheet.texts.filter(({ isSecret }) => isSecret)) {
    const { text, x, y, size } = style;
    for (const { 0: digit, index } of text.matchAll(/\p{Nd}/gu)) {
      const width = measure(style, digit);
      const left = x + measure(style, text.slice(0, index + 1)) - width;
      const points = pointsOver(left + 0.1 * width, y - 0.64 * size, 0.8 * width, 0.64 * size, 5);
      places[index < text.length - 4 ? 'secret' : 'lastFour'].push(...points);
    }
  }
  return movePlaces(places, ({ x, y }) => ({ x: x / sheet.width, y: y / sheet.height }));
}

function codePicture(text: string) {
  const { data, size } = encode(text, { ecc: 'L', border: 0 });
  const shades = Uint8Array.from(data.flat(), (isDark) => (isDark ? 0 : 255));
  return sharp(shades, { raw: { width: size, height: size, channels: 1 } });
}

/** `scale` is in pixels to a unit. */
export async function printPicture(sheet: Sheet, scale: number) {
  const [width, height] = [Math.round(sheet.width * scale), Math.round(sheet.height * scale)];
  const context = createCanvas(width, height).getContext('2d');
  const setFont = ({ size, face }: Text) =>
    (context.font = `${size}px card-${face}, card-devanagari${face.startsWith('serif') ? 'Serif' : ''}`);
  const fill = (colour: string, ...box: [number, number, number, number]) => {
    context.fillStyle = colour;
    context.fillRect(...box);
  };
  context.scale(scale, scale);
  fill(sheet.paper, 0, 0, sheet.width + 1, sheet.height + 1);
  for (const { colour, x, y, width, height } of sheet.blocks) fill(colour, x, y, width, height);
  for (const { text, x, y, side } of sheet.codes) {
    fill('#ffffff', x - 10, y - 10, side + 20, side + 20);
    const { data, size } = encode(text, { ecc: 'L', border: 0 });
    const step = side / size;
    context.beginPath();
    for (const [index, isDark] of data.flat().entries()) {
      if (isDark)
        context.rect(x + (index % size) * step, y + Math.floor(index / size) * step, step, step);
    }
    context.fillStyle = '#111111';
    context.fill();
  }
  context.fillStyle = sheet.ink;
  for (const style of sheet.texts) {
    setFont(style);
    context.fillText(style.text, style.x, style.y);
  }
  const data = Buffer.from(context.getImageData(0, 0, width, height).data.buffer);
  const places = placesOn(sheet, (style, text) => {
    setFont(style);
    return context.measureText(text).width;
  });
  return { pixels: { data, width, height, channels: 4 } satisfies Pixels, places };
}

const POINTS_TO_A_UNIT = 72 / 254;

function openPdf(width: number, height: number, password?: string) {
  const size = [width * POINTS_TO_A_UNIT, height * POINTS_TO_A_UNIT];
  const file = new PdfDocument({ size, margin: 0, userPassword: password, pdfVersion: '1.7' });
  return file.scale(POINTS_TO_A_UNIT);
}

/** With real text, as a PDF from the issuer has. The built-in fonts have no Devanagari. */
export async function printPdf(sheet: Sheet, password?: string) {
  const file = openPdf(sheet.width, sheet.height, password);
  const setFont = ({ face, size }: Text) => file.font(FACES[face][1]).fontSize(size);
  file.rect(0, 0, sheet.width, sheet.height).fill(sheet.paper);
  for (const { colour, x, y, width, height } of sheet.blocks)
    file.rect(x, y, width, height).fill(colour);
  for (const { text, x, y, side } of sheet.codes) {
    const code = codePicture(text);
    const width = 3 * (await code.metadata()).width;
    file.rect(x - 10, y - 10, side + 20, side + 20).fill('#ffffff');
    file.image(await code.resize({ width, kernel: 'nearest' }).png().toBuffer(), x, y, {
      width: side,
    });
  }
  for (const style of sheet.texts) {
    const latin = style.text.replace(/[^ -~]/g, '');
    setFont(style)
      .fill(sheet.ink)
      .text(latin, style.x, style.y, { baseline: 'alphabetic', lineBreak: false });
  }
  const places = placesOn(sheet, (style, text) => setFont(style).widthOfString(text));
  file.end();
  return { bytes: await buffer(file), places };
}

/** A PDF that is only a picture, as a scanner makes. */
export function scannedPdf(jpeg: Buffer, width: number, height: number): Promise<Buffer> {
  const file = openPdf(width, height);
  file.image(jpeg, 0, 0, { width, height }).end();
  return buffer(file);
}
