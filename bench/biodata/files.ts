// Makes the file that a family would send. The same source and code always give the same pages.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { chromium, type Browser, type Page } from '@playwright/test';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { createChance, type Chance } from '#api/demo/drawings/chance.ts';
import { findChromium } from '../../scripts/chromium.ts';
import { photograph } from '../specimens/photograph.ts';
import { htmlOf, PHONE, SHEET } from './html.ts';
import type { Source } from './source.ts';
import { wordFile } from './word.ts';

export const CACHE = path.join(tmpdir(), 'sobat-biodata-benchmark');
const ENDINGS = {
  text: 'txt',
  word: 'docx',
  pdf: 'pdf',
  scan: 'pdf',
  screenshot: 'png',
  photo: 'jpg',
};
const DRAWN_BY = ['files', 'html', 'layout', 'styles', 'word', '../specimens/photograph'];

/** A sheet on a table, seen askew, with the phone's shadow on it. */
async function photographed(sheet: Buffer, chance: Chance): Promise<Buffer> {
  const { width, height } = await sharp(sheet).metadata();
  const shadow = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <radialGradient id="shade" cx="${chance.between(0, 1)}" cy="${chance.between(0.6, 1)}" r="0.55">
      <stop offset="0.4" stop-opacity="${chance.between(0.1, 0.35)}"/><stop offset="1" stop-opacity="0"/>
    </radialGradient><rect width="100%" height="100%" fill="url(#shade)"/></svg>`;
  const data = await sharp(sheet)
    .composite([{ input: Buffer.from(shadow) }])
    .ensureAlpha()
    .raw()
    .toBuffer();
  const { bytes } = await photograph(
    chance,
    { data, width, height, channels: 4 },
    { secret: [], lastFour: [], codes: [] },
    {
      degrees: chance.between(1, 6) * chance.pick([1, -1]),
      lean: { x: chance.between(-0.03, 0.03), y: chance.between(-0.07, 0.02) },
      light: chance.between(0.75, 1),
      shadow: chance.between(0.05, 0.3),
      grain: 6,
      blur: chance.between(0.6, 1.2),
      quality: chance.whole(65, 85),
    },
  );
  // A chat app shrinks what is not sent as a document.
  return chance.odds(0.5) ? sharp(bytes).resize({ height: 1600 }).jpeg().toBuffer() : bytes;
}

async function scanned(sheet: Buffer, chance: Chance): Promise<Buffer> {
  const scan = await sharp(sheet)
    .rotate(chance.between(-2, 2), { background: '#ffffff' })
    .greyscale()
    .blur(0.7)
    .linear(0.88, 18)
    .jpeg({ quality: 55 })
    .toBuffer();
  const pdf = new PDFDocument({ size: 'A4', info: { CreationDate: new Date('2026-01-01') } });
  pdf.image(scan, 0, 0, { fit: [pdf.page.width, pdf.page.height] }).end();
  return buffer(pdf);
}

async function requireFonts(page: Page): Promise<void> {
  const missing = await page.evaluate(async () => {
    const faces = [...document.fonts];
    await Promise.allSettled(faces.map((face) => face.load()));
    return faces.find(({ status }) => status !== 'loaded')?.family;
  });
  if (missing) throw new Error(`A font is missing. Install ${missing.replace(/^"?\d |"$/g, '')}.`);
}

async function draw(source: Source, browser: Browser): Promise<Buffer> {
  const isScreen = source.form === 'screenshot';
  const page = await browser.newPage({
    viewport: isScreen ? PHONE : SHEET,
    deviceScaleFactor: isScreen ? 3 : 2,
  });
  try {
    await page.setContent(await htmlOf(source));
    await requireFonts(page);
    if (source.form === 'pdf') return await page.pdf({ format: 'A4', printBackground: true });
    const picture = await page.screenshot({ fullPage: true });
    if (isScreen) return picture;
    return await (source.form === 'scan' ? scanned : photographed)(
      picture,
      createChance(source.name),
    );
  } finally {
    await page.close();
  }
}

/** Each source with its file's path. Files are kept until their source or this code changes. */
export async function makeFiles(sources: Source[]): Promise<{ source: Source; file: string }[]> {
  const code = DRAWN_BY.map((name) => readFileSync(new URL(`${name}.ts`, import.meta.url))).join(
    '',
  );
  const made = sources.map((source) => {
    const drawnFrom = code + JSON.stringify([source.look, source.text]);
    const version = createHash('sha256').update(drawnFrom).digest('hex').slice(0, 8);
    return { source, file: path.join(CACHE, `${source.name}-${version}.${ENDINGS[source.form]}`) };
  });
  mkdirSync(CACHE, { recursive: true });
  let browser: Browser | undefined;
  try {
    for (const { source, file } of made.filter((each) => !existsSync(each.file))) {
      if (source.form === 'text') writeFileSync(file, source.text);
      else if (source.form === 'word') writeFileSync(file, await wordFile(source));
      else {
        browser ??= await chromium.launch({ executablePath: findChromium('light') });
        writeFileSync(file, await draw(source, browser));
      }
    }
  } finally {
    await browser?.close();
  }
  return made;
}
