import { latinDigits } from '#shared/domain/input/clean.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { cellText, type Cell, type Sheet } from '../sheets/sheet.ts';
import { genderInCaption } from './captions.ts';
import { meaningOf } from './headings.ts';
import { stopsListing } from './remarks.ts';

export interface Row {
  /** As the spreadsheet shows it. */
  number: number;
  cells: Cell[];
  /** The title above it, if that says who these people are: "Brides", or "Married in 2025". */
  caption?: string;
}

export interface Table {
  sheet: Sheet;
  /** Row 0, with no cells, in a sheet that has no headings. */
  headings: Row;
  rows: Row[];
  passedOver: number[];
}

const HEADINGS_WITHIN = 50;
const TOTAL = /^(?:(?:grand |sub ?)?totals?|count|एकूण|एकुण|कुल|योग|बेरीज)(?![\p{L}\p{M}])/iu;

const textsOf = ({ cells }: Row) => cells.filter((cell) => cell !== null).map(cellText);

/** Loose on purpose: a number that is mistyped, or that Excel has spoilt, still marks a person. */
const hasPhoneNumber = (row: Row) =>
  row.cells.some(
    (cell) =>
      !(cell instanceof Date) && /(?:\d[ ,-]?){9}|\de\+\d/i.test(latinDigits(cellText(cell))),
  );

const knownHeadings = (row: Row) =>
  hasPhoneNumber(row) ? [] : [...new Set(textsOf(row).flatMap((text) => meaningOf(text) ?? []))];

/** The row that names most columns or, where none is known, the widest above the first person. */
function findHeadings(rows: Row[]): Row {
  const top = rows.slice(0, HEADINGS_WITHIN);
  const firstPerson = top.findIndex((row) => hasPhoneNumber(row) && textsOf(row).length > 1);
  const above = firstPerson < 0 ? top : top.slice(0, firstPerson);
  const most = (among: Row[], count: (row: Row) => number) =>
    among.filter((row) => count(row) > 1).toSorted((a, b) => count(b) - count(a))[0];
  const known = (row: Row) => knownHeadings(row).length;
  return (
    most(above, known) ??
    // A title may hold the bureau's own number.
    top.find((row) => known(row) > 1) ??
    most(above, (row) => textsOf(row).length) ??
    above.find((row) => known(row) > 0) ?? { number: 0, cells: [] }
  );
}

const layoutOf = ({ cells }: Row) => cells.map(cellText).join('\t').trimEnd().toLowerCase();

/** Headings further down that differ start another table, whose columns may be in another order. */
export function tablesIn(sheet: Sheet): Table[] {
  const rows = sheet.rows.flatMap((cells, index) =>
    cells.some((cell) => cell !== null) ? [{ number: index + 1, cells }] : [],
  );
  if (rows.length === 0) return [];
  const first = findHeadings(rows);
  let table: Table = { sheet, headings: first, rows: [], passedOver: [] };
  const tables = [table];
  let caption: { text: string; row: Row } | undefined;

  for (const [at, row] of rows.entries()) {
    if (row.number === first.number) continue;
    const isAbove = row.number < first.number;
    const text = captionIn(row, isAbove ? undefined : table.headings);
    if (text) caption = { text, row };
    if (isAbove) {
      // Most likely the title, but it is named in case it is a person.
      if (hasPhoneNumber(row)) table.passedOver.push(row.number);
    } else if (text || layoutOf(row) === layoutOf(table.headings) || isTotal(row)) {
      table.passedOver.push(row.number);
    } else if (startsTable(row)) {
      if (caption?.row !== rows[at - 1]) caption = undefined;
      table = { sheet, headings: row, rows: [], passedOver: [] };
      tables.push(table);
    } else table.rows.push({ ...row, caption: caption?.text });
  }
  return tables;
}

/** Under headings, a caption stands alone and near the left, or it is the end of a remark. */
function captionIn(row: Row, headings: Row | undefined): string | undefined {
  const texts = textsOf(row);
  const leftOf = ({ cells }: Row) => cells.findIndex((cell) => cell !== null);
  if (headings && (texts.length > 1 || leftOf(row) > leftOf(headings) + 2)) return undefined;
  const text = texts.join(', ');
  // A longer text, such as "Office closed on Mondays", is seldom about the people.
  const isRemark = text.split(' ').length <= 3 && stopsListing(text);
  return isRemark || genderInCaption(text) ? text : undefined;
}

function isTotal(row: Row): boolean {
  const texts = textsOf(row);
  const label = texts.find((text) => /\p{L}/u.test(text)) ?? '';
  return TOTAL.test(label) && !texts.some((text) => parseMobile(text).ok);
}

function startsTable(row: Row): boolean {
  const known = knownHeadings(row);
  return known.length > 1 && known.includes('mobileNumber');
}
