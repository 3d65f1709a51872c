// Rewrites what a workbook may hold, and read-excel-file misreads or cannot open.
import { columnIndex, columnLetter } from './sheet.ts';

const CDATA = /<!\[CDATA\[(.*?)(?:\]\]>|$)/gs;
/** LibreOffice writes "true", and the library knows only "1". */
const FROM_1904 = /\bdate1904=(["'])true\1/;
const ISO_CELL = /(\bt="d"[^<>]{0,200}>\s*<(?:\w+:)?v>)(\d{4}-\d\d-\d\dT)?(\d\d:[\d:.]+)(?=<)/g;
const UNADDRESSED = /<(?:\w+:)?c(?=[\s/>])(?![^<>]*\sr\s*=)/;
const ROW_OR_CELL = /<(?:\w+:)?(row|c)(?=[\s/>])(?=([^<>]*))/g;
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)/;

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A cell with no address comes after the one before it. */
function withAddresses(xml: string): string {
  let [row, column] = [0, -1];
  return xml.replace(ROW_OR_CELL, (start, name: string, attributes: string) => {
    const [, letters, number] = ADDRESS.exec(attributes) ?? [];
    if (name === 'row') [row, column] = [number ? Number(number) : row + 1, -1];
    else column = letters ? columnIndex(letters) : column + 1;
    return number ? start : `${start} r="${name === 'c' ? columnLetter(column) : ''}${row}"`;
  });
}

export function plainXml(part: Buffer): Buffer {
  const xml = part.toString();
  const plain = xml
    .replace(CDATA, (_, text: string) => escaped(text))
    .replace(FROM_1904, 'date1904="1"')
    // It refuses a time with no day, and reads one with a day in the server's time zone.
    .replace(
      ISO_CELL,
      (_, start: string, day: string | undefined, time: string) =>
        `${start}${day ?? '1899-12-30T'}${time}Z`,
    );
  if (UNADDRESSED.test(plain)) return Buffer.from(withAddresses(plain));
  return plain === xml ? part : Buffer.from(plain);
}
