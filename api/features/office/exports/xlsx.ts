import { PassThrough, type Readable, type Writable } from 'node:stream';
import type { Worksheet } from 'exceljs';
import type { Cell, CellKind, Sheet } from './sheet.ts';

/** `@` keeps a cell text even after someone edits it, so neither a mobile nor "=…" is ever evaluated. */
const NUMBER_FORMATS: Record<CellKind, string> = {
  text: '@',
  number: '0',
  money: '0.00',
  day: 'dd mmm yyyy',
};

export function xlsxStream(sheet: Sheet): Readable {
  const file = new PassThrough();
  const closed = new AbortController();
  file.once('close', () => closed.abort());
  write(sheet, file, closed.signal).catch((error: Error) => file.destroy(error));
  return file;
}

async function write({ name, columns, batches }: Sheet, file: Writable, signal: AbortSignal) {
  // It is large, and most runs of the server never need it.
  const { default: excel } = await import('exceljs');
  // Shared strings would keep every cell's text in memory until the end.
  const workbook = new excel.stream.xlsx.WorkbookWriter({
    stream: file,
    useStyles: true,
    useSharedStrings: false,
  });
  workbook.creator = workbook.lastModifiedBy = 'Sobat';

  const worksheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
  worksheet.columns = columns.map(({ heading, width }) => ({
    width: Math.max(width, heading.length + 4),
  }));
  worksheet.autoFilter = { from: 'A1', to: { row: 1, column: columns.length } };
  const headings = worksheet.addRow(columns.map(({ heading }) => heading));
  headings.font = { name: 'Calibri', size: 11, bold: true };
  headings.commit();

  // exceljs recognises a style by its identity, and works out any other object afresh for each cell.
  const formats = columns.map(({ kind }) => ({ kind, style: { numFmt: NUMBER_FORMATS[kind] } }));
  for await (const rows of batches) {
    for (const cells of rows) {
      const row = worksheet.addRow([]);
      formats.forEach(({ kind, style }, index) => {
        const cell = row.getCell(index + 1);
        cell.value = cellValue(cells[index], kind);
        cell.style = style;
      });
      row.commit();
    }
    await compressed(worksheet, signal);
  }
  await workbook.commit();
}

function cellValue(cell: Cell, kind: CellKind) {
  if (typeof cell !== 'string') return cell;
  // A column of days may hold words too, such as "Until marriage".
  return kind === 'day' && /^\d/.test(cell) ? new Date(cell) : textValue(cell);
}

/** Spreadsheets read _x0041_ as "A" unless it is escaped, and LibreOffice unescapes only rich text. */
export function textValue(cell: string) {
  const text = cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return text === cell ? cell : { richText: [{ text }] };
}

/**
 * exceljs ignores back-pressure, so rows would pile up in memory in front of the compressor.
 * An empty write to the stream that they pile up in, which exceljs does not publish, waits its turn.
 */
function compressed(worksheet: Worksheet, signal: AbortSignal): Promise<void> {
  const { stream } = worksheet as Worksheet & { stream: { pipes: [Writable] } };
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.onabort = reject;
    stream.pipes[0].write(Buffer.alloc(0), () => resolve());
  });
}
