import { MEANINGS, type Meaning } from '#shared/contracts/records/import-report.ts';
import { bareLetters, cleanText } from '#shared/domain/input/clean.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { ownFieldOf, type OwnField } from '#shared/profile/own-fields.ts';
import { cellText, columnLetter, type Cell } from '../sheets/sheet.ts';
import { UnusableFile } from '../sheets/unusable-file.ts';
import { choiceIn } from './choices.ts';
import { meaningOf } from './headings.ts';
import type { Table } from './tables.ts';

export interface Column {
  index: number;
  letter: string;
  heading: string;
  meaning: Meaning;
  /** The owners' field that it holds, if it holds one. */
  own?: OwnField;
  /** Those that are not empty. */
  cells: NonNullable<Cell>[];
}

/** A correction of what a column holds. `used` lets one that names no column be refused. */
export interface Correction {
  column: string;
  meaning: Meaning;
  used: boolean;
}

/** A field is read by its kind. Anything else that a column can hold is a kind of its own. */
export const kindOf = (meaning: Meaning) => (isField(meaning) ? FIELD[meaning].kind : meaning);

const MOST_COLUMNS = 200;

export function parseCorrection(line: string, ownFields: OwnField[]): Correction {
  const [, column = '', typed = ''] = /^(.+)=([^=]+)$/.exec(line) ?? [];
  const meanings = [...MEANINGS, ...ownFields.map(({ key }) => key)];
  const meaning =
    meanings.find((each) => bareLetters(each) === bareLetters(typed)) ??
    meaningOf(typed, ownFields);
  if (!meaning) throw new UnusableFile('unknownMeaning', { line });
  return { column: cleanText(column).toLowerCase(), meaning, used: false };
}

function correctionFor(
  { sheet, headings }: Table,
  { letter, heading }: Pick<Column, 'letter' | 'heading'>,
  corrections: Correction[],
) {
  const names = [letter, `${letter}${headings.number}`, heading]
    .flatMap((name) => [name, `${sheet.name}!${name}`])
    .map((name) => cleanText(name).toLowerCase());
  const matching = corrections.filter(({ column }) => names.includes(column));
  for (const correction of matching) correction.used = true;
  return matching.at(-1)?.meaning;
}

const countOf = ({ cells }: Pick<Column, 'cells'>, test: (text: string) => unknown) =>
  cells.filter((cell) => test(cellText(cell))).length;

function guessMeaning(column: Pick<Column, 'heading' | 'cells'>, ownFields: OwnField[]): Meaning {
  const meaning = meaningOf(column.heading, ownFields) ?? 'ignore';
  // A bureau's "Status" is often marital, where our export's is the state of the account.
  const marital =
    meaning === 'note' &&
    countOf(column, (text) => choiceIn('marriageStatus', text)) > column.cells.length / 2;
  return marital ? 'marriageStatus' : meaning;
}

/** These fill the same field. */
const fieldOf = (meaning: Meaning) =>
  meaning === 'surnameFirst' ? 'fullName' : meaning === 'monthlyIncome' ? 'income' : meaning;

/** Each field is filled by one column. Any further one, such as a second number, becomes a note. */
export function columnsOf(
  table: Table,
  corrections: Correction[],
  ownFields: OwnField[],
): Column[] {
  const { headings, rows } = table;
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell !== null) + 1),
    headings.cells.findLastIndex((cell) => cell !== null) + 1,
  );
  if (width > MOST_COLUMNS) throw new UnusableFile('tooManyColumns', { most: MOST_COLUMNS });

  const claims = Array.from({ length: width }, (_, index) => {
    const heading = cellText(headings.cells[index]);
    const cells = rows.flatMap((row) => row.cells[index] ?? []);
    const named = { index, letter: columnLetter(index), heading: cleanText(heading), cells };
    const corrected = correctionFor(table, named, corrections);
    const column: Column = {
      ...named,
      meaning: corrected ?? guessMeaning({ heading, cells }, ownFields),
    };
    // "Phone" may hold landlines, with the mobiles in a later column.
    const mobiles =
      column.meaning === 'mobileNumber' ? countOf(column, (text) => parseMobile(text).ok) : 0;
    const strength = Number(cells.length > 0) + Number(mobiles > cells.length / 2);
    return { column, strength: corrected ? Infinity : strength };
  }).filter(({ column }) => column.heading || column.cells.length > 0);

  const filled = new Set<string>();
  for (const { column } of claims.toSorted((a, b) => b.strength - a.strength || 0)) {
    const field = fieldOf(column.meaning);
    if (filled.has(field) && field !== 'ignore') column.meaning = 'note';
    filled.add(field);
  }
  return claims.map(({ column }) => ({ ...column, own: ownFieldOf(ownFields, column.meaning) }));
}
