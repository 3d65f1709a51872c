import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { ICONS } from '#shared/domain/icons.ts';

const source = (path: string) => readFile(new URL(path, import.meta.url), 'utf8');
const drawing = (viewBox: string, content: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${content}</svg>`);

/** Home-screen icons, with the margin that a phone may crop to any shape. */
async function writeIcons(outDir: string) {
  const mark = (await source('../public/icon.svg')).replace(
    '<svg ',
    '<svg x="8" y="8" width="48" height="48" ',
  );
  const icon = drawing('0 0 64 64', `<rect width="64" height="64" fill="#7a1730"/>${mark}`);
  for (const { side, builtIn } of [ICONS.small, ICONS.large])
    await sharp(icon).resize(side).png({ palette: true }).toFile(join(outDir, builtIn));
}

/** The picture beside a shared link. It has no words, so it suits every operator and language. */
async function writeSharePicture(outDir: string, garlands: string) {
  const toran = await source('../common/toran.svg');
  const picture = drawing(
    '0 0 1200 630',
    `<pattern id="toran" width="120" height="64" patternUnits="userSpaceOnUse" patternTransform="scale(1.667)">${toran}</pattern>
     <rect width="1200" height="630" fill="#fdf8ef"/><rect width="1200" height="106" fill="url(#toran)"/>
     <g transform="translate(402 122) scale(1.1)">${garlands}</g>`,
  );
  await sharp(picture).png({ palette: true }).toFile(join(outDir, 'share.png'));
}

export async function writePictures(outDir: string, garlands: string): Promise<void> {
  await Promise.all([writeIcons(outDir), writeSharePicture(outDir, garlands)]);
}
