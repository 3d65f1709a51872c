import { forEachElement } from '#api/platform/xml.ts';
import { columnIndex, type Cell } from './sheet.ts';

/**
 * read-excel-file gives an error, or a formula with no saved result, as an empty cell, so it would
 * be lost without a word. This puts them into `rows` as text, which is then reported as unreadable.
 */
export function addUnreadableCells(rows: Cell[][], sheetXml: string): void {
  let hasFormula = false;
  let value = '';
  forEachElement(sheetXml, ({ name, attributes: { r: address = '', t: type }, text }) => {
    if (name === 'f') hasFormula = true;
    if (name === 'v') value = text;
    if (name !== 'c') return;
    if (type === 'e' || (hasFormula && !value && type !== 'str')) {
      const [letters = '', row] = address.split(/(\d+)/);
      const cells = (rows[Number(row) - 1] ??= []);
      cells[columnIndex(letters)] = value || '#FORMULA!';
    }
    hasFormula = false;
    value = '';
  });
}
