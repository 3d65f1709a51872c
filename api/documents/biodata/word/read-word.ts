import JSZip from 'jszip';
import mammoth from 'mammoth';
import { MAX_PDF_PAGES } from '#shared/domain/uploads.ts';
import type { Pixels } from '../../pixels.ts';
import { readImage } from '../../read-image.ts';
import { DOCUMENT_BOX } from '../../stored-images.ts';
import { unpack } from '../../unpack.ts';
import { UnreadableFile } from '../../unreadable-file.ts';
import type { Contents } from '../decode-biodata.ts';
import { linesIn, type WordElement } from './word-lines.ts';

const MOST_PARTS = 500;
/** Unpacked. Word writes well under a megabyte of markup for a biodata. */
const MOST_BYTES = { markup: 4 * 2 ** 20, all: 40 * 2 ** 20 };
const MOST_PICTURES = 8;
/** With fewer letters than this, the text is only a title for a picture of the page. */
const LEAST_LETTERS = 60;
/** In pixels, on the longer side. */
const LEAST_PAGE_SIDE = 600;

/** mammoth unpacks whatever it is given, so a ZIP bomb has to be found first. */
async function checkParts(bytes: Buffer): Promise<void> {
  const parts = (await JSZip.loadAsync(bytes)).file(/./);
  if (!parts.some(({ name }) => /^word\/[^/]+\.xml$/.test(name))) {
    throw new UnreadableFile('unsupportedType');
  }
  if (parts.length > MOST_PARTS) throw new UnreadableFile('tooLong');
  const room = { ...MOST_BYTES };
  for (const part of parts) {
    const isMarkup = /\.(xml|rels)$/i.test(part.name);
    const unpacked = await unpack(part, isMarkup ? Math.min(room.markup, room.all) : room.all);
    if (!unpacked) throw new UnreadableFile('tooLong');
    room.all -= unpacked.length;
    if (isMarkup) room.markup -= unpacked.length;
  }
}

async function bodyOf(buffer: Buffer): Promise<WordElement[]> {
  let body: WordElement[] = [];
  // mammoth shows its tree only on the way to HTML, which would lose the tabs and empty lines.
  const transformDocument = (document: WordElement) => {
    body = document.children ?? [];
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer }, { transformDocument, includeEmbeddedStyleMap: false });
  return body;
}

const imagesIn = (elements: WordElement[]): WordElement[] =>
  elements.flatMap((each) => (each.type === 'image' ? each : imagesIn(each.children ?? [])));

async function picturesIn(body: WordElement[]): Promise<Pixels[]> {
  const pictures: Pixels[] = [];
  for (const image of imagesIn(body).slice(0, MOST_PICTURES)) {
    try {
      const bytes = await image.readAsBuffer?.();
      if (bytes) pictures.push(await readImage(bytes, DOCUMENT_BOX));
    } catch {
      // Clip art comes in formats that are never opened here, and a linked picture is not fetched.
    }
  }
  return pictures;
}

export async function readWord(bytes: Buffer): Promise<Contents> {
  await checkParts(bytes);
  const body = await bodyOf(bytes);
  const lines = linesIn(body);
  const pictures = await picturesIn(body);
  const letters = lines.join('').replace(/\s/g, '').length;
  const pages = pictures.filter(
    ({ width, height }) => letters < LEAST_LETTERS && Math.max(width, height) >= LEAST_PAGE_SIDE,
  );
  if (pages.length > MAX_PDF_PAGES) throw new UnreadableFile('tooLong');
  return { typed: lines, pages, pictures: pictures.filter((each) => !pages.includes(each)) };
}
