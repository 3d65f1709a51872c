import JSZip from 'jszip';
import readWorkbook from 'read-excel-file/node';
import type { ImportLimits } from '#shared/domain/import.ts';
import type { Cell, Sheet } from './sheet.ts';
import { UnusableFile } from './unusable-file.ts';

const WORKBOOK = 'xl/workbook.xml';
const NEEDED = /^xl\/(?:[^/]+\.xml|_rels\/[^/]+|worksheets\/[^/]+\.xml)$/;
const ERROR_CELL = /(<(?:\w+:)?c [^<>]*\bt=")e"/g;
const FORMULA_WITHOUT_RESULT =
  /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

/** Counts while it inflates, because a zip file's own account of its sizes may be false. */
function unpack(entry: JSZip.JSZipObject, mostBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const stream = entry.nodeStream();
    stream.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= mostBytes) return void chunks.push(chunk);
      stream.pause();
      resolve(undefined);
    });
    stream.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

/** The library gives both kinds of cell as empty, so they would be lost without a word. */
const withErrorsAsText = (xml: string) =>
  xml
    .replace(ERROR_CELL, '$1str"')
    .replace(FORMULA_WITHOUT_RESULT, '<c r="$1" t="str"><v>#FORMULA!</v></c>');

/** A copy with only the parts that hold cells, so that the library sees nothing unmeasured. */
async function measuredCopy(zip: JSZip, limits: ImportLimits): Promise<Buffer> {
  const copy = new JSZip();
  let room = limits.unpackedMegabytes * 2 ** 20;
  for (const entry of zip.file(NEEDED)) {
    const bytes = await unpack(entry, room);
    if (!bytes) throw new UnusableFile('unpacksTooLarge', { ...limits });
    room -= bytes.length;
    const isSheet = entry.name.startsWith('xl/worksheets/');
    copy.file(entry.name, isSheet ? Buffer.from(withErrorsAsText(bytes.toString())) : bytes);
  }
  return copy.generateAsync({ type: 'nodebuffer', compression: 'STORE' });
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!(value instanceof Date)) return (value as Cell) ?? null;
  // A time is a fraction of a day, which can fall a millisecond short.
  const date = new Date(Math.round(value.getTime() / 1000) * 1000);
  return date.getUTCFullYear() <= 9999 ? date : '#####';
}

const ESCAPES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const HIDDEN_SHEET = /<(?:\w+:)?sheet [^<>]*state="(?:hidden|veryHidden)"[^<>]*>/g;

function nameIn(tag: string): string | undefined {
  const name = /\bname="([^"]*)"/.exec(tag)?.[1];
  return name?.replaceAll(/&(\w+);/g, (escape, key: string) => ESCAPES[key] ?? escape);
}

async function readZip(bytes: Buffer, limits: ImportLimits): Promise<Sheet[]> {
  const zip = await JSZip.loadAsync(bytes);
  const index = zip.file(WORKBOOK);
  if (!index) throw new UnusableFile('notSpreadsheet');
  const sheets = await readWorkbook(await measuredCopy(zip, limits));
  const workbook = await index.async('string');
  const hidden = (workbook.match(HIDDEN_SHEET) ?? []).map(nameIn);
  // A sheet that is only a chart has no data, whatever the library's types say.
  const withCells = sheets.filter(({ data }) => Array.isArray(data));
  return withCells.map(({ sheet, data }) => ({
    name: sheet,
    format: 'xlsx',
    hidden: hidden.includes(sheet),
    from1904: /\bdate1904="(?:1|true)"/.test(workbook),
    rows: data.map((row) => row.map(cellOf)),
  }));
}

export const readXlsx = (bytes: Buffer, limits: ImportLimits): Promise<Sheet[]> =>
  readZip(bytes, limits).catch((error: unknown) => {
    if (error instanceof UnusableFile) throw error;
    throw new UnusableFile(/encrypted/i.test(String(error)) ? 'locked' : 'damaged');
  });
