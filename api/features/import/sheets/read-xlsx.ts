import { posix } from 'node:path';
import JSZip from 'jszip';
import readWorkbook from 'read-excel-file/node';
import type { ImportLimits } from '#shared/domain/import.ts';
import { unpack } from '#api/documents/unpack.ts';
import { elementsIn } from '#api/platform/xml.ts';
import { plainXml } from './plain-xml.ts';
import type { Cell, Sheet } from './sheet.ts';
import { addUnreadableCells } from './unreadable-cells.ts';
import { UnusableFile } from './unusable-file.ts';

const WORKBOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';
const NEEDED = /^xl\/(?:[^/]+\.xml|_rels\/[^/]+|worksheets\/[^/]+\.xml)$/;

/** A copy with only the parts that hold cells, so that the library sees nothing unmeasured. */
async function measuredCopy(zip: JSZip, limits: ImportLimits): Promise<JSZip> {
  const copy = new JSZip();
  let room = limits.unpackedMegabytes * 2 ** 20;
  for (const entry of zip.file(NEEDED)) {
    const bytes = await unpack(entry, room);
    if (!bytes) throw new UnusableFile('unpacksTooLarge', { ...limits });
    room -= bytes.length;
    copy.file(entry.name, plainXml(bytes));
  }
  return copy;
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!(value instanceof Date)) return (value as Cell) ?? null;
  // A time is a fraction of a day, which can fall a millisecond short.
  const date = new Date(Math.round(value.getTime() / 1000) * 1000);
  return date.getUTCFullYear() <= 9999 ? date : '#####';
}

async function readZip(bytes: Buffer, limits: ImportLimits): Promise<Sheet[]> {
  const zip = await measuredCopy(await JSZip.loadAsync(bytes), limits);
  if (!zip.file(WORKBOOK)) throw new UnusableFile('notSpreadsheet');
  const sheets = await readWorkbook(await zip.generateAsync({ type: 'nodebuffer' }));

  // The library does not say which sheets are hidden, or which year the days count from.
  const xmlOf = async (path: string) =>
    (await zip.file(path)?.async('nodebuffer'))?.toString() ?? '';
  const index = elementsIn(await xmlOf(WORKBOOK));
  const links = elementsIn(await xmlOf(LINKS));
  const from1904 = index.some(({ attributes }) => attributes.date1904 === '1');
  const entries = index.filter(({ name }) => name === 'sheet');

  const read: Sheet[] = [];
  for (const [at, { sheet: name, data }] of sheets.entries()) {
    // A sheet that is only a chart has no data, whatever the library's types say.
    if (!Array.isArray(data)) continue;
    const { state = 'visible', 'r:id': id } = entries[at]?.attributes ?? {};
    const target = links.find(({ attributes }) => attributes.Id === id)?.attributes.Target ?? '';
    const rows = data.map((row) => row.map(cellOf));
    addUnreadableCells(rows, await xmlOf(posix.resolve('/xl', target).slice(1)));
    read.push({ name, format: 'xlsx', hidden: state !== 'visible', from1904, rows });
  }
  return read;
}

export const readXlsx = (bytes: Buffer, limits: ImportLimits): Promise<Sheet[]> =>
  readZip(bytes, limits).catch((error: unknown) => {
    if (error instanceof UnusableFile) throw error;
    throw new UnusableFile(/encrypted/i.test(String(error)) ? 'locked' : 'damaged');
  });
