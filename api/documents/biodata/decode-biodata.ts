// What the decoding process does with a biodata.
import { MAX_BIODATA_CHARACTERS } from '#shared/domain/biodata-files.ts';
import { LEAST_PHOTO_SIDE } from '#shared/domain/uploads.ts';
import type { Line } from '#api/domain/biodata/line.ts';
import { maskIfCard } from '../documents.ts';
import type { DecodedBiodata } from '../messages.ts';
import { fromPixels, toPixels, type Box, type Page, type Pixels } from '../pixels.ts';
import { PHOTO_BOX } from '../stored-images.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { linesOfCells } from './layout/lines.ts';
import { maskBiodata } from './mask-biodata.ts';
import { cutFrom, isPortrait, turnedUpright } from './portrait.ts';
import { readPage } from './read-page.ts';

/** Sharp enough to check a digit against, and small enough for a slow line. */
const SHOWN_BOX: Box = { width: 1400, height: 2800 };
/** Several times what a full page has. */
const MOST_CELLS = 600;

/** What a file holds, once it is opened. */
export interface Contents {
  pages: Page[];
  /** A Word file's own text. */
  typed?: string[];
  /** The pictures that stand in that text. */
  pictures?: Pixels[];
}

async function encodePage(page: Pixels, angle: number): Promise<Buffer> {
  const small = await toPixels(fromPixels(page), SHOWN_BOX);
  const upright = Math.abs(angle) < 0.01 ? fromPixels(small) : turnedUpright(small, angle);
  return upright.webp({ quality: 70, effort: 1 }).toBuffer();
}

const isLargeEnough = ({ width, height }: Box) => Math.min(width, height) >= LEAST_PHOTO_SIDE;

async function portraitAmong(pictures: Pixels[], masked: boolean): Promise<Pixels | undefined> {
  for (const picture of pictures
    .filter(isLargeEnough)
    .sort((one, other) => other.height - one.height)) {
    if (!(await isPortrait(picture))) continue;
    const photo = await toPixels(fromPixels(picture), PHOTO_BOX);
    return masked ? maskIfCard(photo) : photo;
  }
  return undefined;
}

export async function decodeBiodata(
  { pages, typed = [], pictures = [] }: Contents,
  masked: boolean,
  onProgress: (share: number) => void,
): Promise<Omit<DecodedBiodata, 'processorSeconds'>> {
  const stored = pages.flatMap(({ text = [] }) => text).flatMap(({ words }) => words);
  const length = [...typed, ...stored.map(({ text }) => text)].join('').length;
  if (length > MAX_BIODATA_CHARACTERS) throw new UnreadableFile('tooLong');

  const seen: Line[] = [];
  const shown: Buffer[] = [];
  let portrait = await portraitAmong(pictures, masked);
  for (const page of pages) {
    const { cells, angle, portrait: patch } = await readPage(page);
    if (cells.length > MOST_CELLS) throw new UnreadableFile('tooLong');
    seen.push(...linesOfCells(cells));
    if (page === pages.at(-1) && seen.length === 0) throw new UnreadableFile('noPrint');
    if (masked) await maskBiodata(page, cells);
    const photo = patch && !portrait ? await cutFrom(page, patch) : undefined;
    if (photo && isLargeEnough(photo)) portrait = photo;
    shown.push(await encodePage(page, angle));
    onProgress(shown.length / pages.length);
  }
  return {
    lines: [...typed.map((text) => ({ text })), ...seen],
    pages: shown,
    portrait: portrait
      ? await fromPixels(portrait).webp({ quality: 88, effort: 1 }).toBuffer()
      : null,
  };
}
