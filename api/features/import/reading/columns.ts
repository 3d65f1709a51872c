import type { Meaning } from '#shared/contracts/records/import-report.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { parsePhones } from '#shared/domain/input/phones.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { nameWords } from '#shared/domain/names/words.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { ownFieldOf, type OwnField } from '#shared/profile/own-fields.ts';
import { cellText, columnLetter, type Cell } from '../sheets/sheet.ts';
import { UnusableFile } from '../sheets/unusable-file.ts';
import { placesIn, type Correction } from './answers.ts';
import { choiceIn } from '#api/domain/answers/choices.ts';
import { isSecretHeading, meaningOf } from './headings.ts';
import { bareName } from '#api/domain/answers/names.ts';
import type { Table } from './tables.ts';

export interface Column {
  index: number;
  letter: string;
  heading: string;
  meaning: Meaning;
  /** Its meaning is only the one that unknown columns get. */
  unknown: boolean;
  /** The owners' field that it holds, if it holds one. */
  own?: OwnField;
  /** Those that are not empty. */
  cells: NonNullable<Cell>[];
}

/** A field is read by its kind. Anything else that a column can hold is a kind of its own. */
export const kindOf = (meaning: Meaning) => (isField(meaning) ? FIELD[meaning].kind : meaning);

/** Sobat's own full export, whose cells mean just what they say. */
export const isFullExport = (columns: Column[]) =>
  columns.some(({ meaning }) => meaning === 'firstName') &&
  columns.some(
    ({ meaning, cells }) => meaning === 'profileNumber' && exportedIdIn(cellText(cells[0])),
  );

/** Six figures alone would be the bureau's own number. */
export function exportedIdIn(text: string): number | undefined {
  const id = parseProfileNumber(text);
  return id.ok && /^sb/i.test(text) ? id.value : undefined;
}

export const labelOf = ({ heading, letter }: Column) => heading || letter;

export const holdsPhones = (meaning: Meaning) =>
  ['mobileNumber', 'otherPhone', 'mobile'].includes(kindOf(meaning));

/** Any number of columns may have one of these. */
export const REPEATABLE: Meaning[] = ['otherPhone', 'remark', 'note', 'ignore'];

export function fieldFilledBy(meaning: Meaning): Meaning {
  if (meaning === 'surnameFirst') return 'fullName';
  return meaning === 'monthlyIncome' || meaning === 'salary' ? 'income' : meaning;
}

const MOST_COLUMNS = 200;
const SAMPLE = 200;

function correctionFor(
  table: Table,
  { letter, heading }: Pick<Column, 'letter' | 'heading'>,
  corrections: Correction[],
) {
  const names = placesIn(table, letter, heading);
  const matching = corrections.filter(({ column }) => names.includes(column));
  for (const correction of matching) correction.used = true;
  return matching.at(-1)?.meaning;
}

function mostly<Item>(items: Item[], test: (item: Item) => unknown): boolean {
  const sample = items.slice(0, SAMPLE);
  return sample.filter(test).length > sample.length / 2;
}

export const looksLikePhones = ({ cells }: Column) =>
  mostly(cells, (cell) => parsePhones(cellText(cell)).phones.some((each) => each.length >= 10));

/** An unknown column is kept for staff, unless it may hold a password. */
function guessMeaning(heading: string, cells: Cell[], ownFields: OwnField[]) {
  const known = meaningOf(heading, ownFields);
  const fallback = isSecretHeading(heading) ? 'ignore' : heading ? 'note' : 'remark';
  // A bureau's "Status" is often marital, where our export's is the state of the account.
  const marital =
    known === 'remark' &&
    mostly(cells, (cell) => choiceIn('marriageStatus', cellText(cell))) &&
    !mostly(cells, (cell) => choiceIn('marriageStatus', cellText(cell)) === 'Married');
  return { meaning: marital ? 'marriageStatus' : (known ?? fallback), unknown: !known } as const;
}

/** The first word is a surname if the father has it too. */
function hasSurnamesFirst({ rows }: Table, names: Column, fathers: Column): boolean {
  const pairs = rows
    .slice(0, SAMPLE)
    .map(({ cells }) => [names, fathers].map(({ index }) => cellText(cells[index])))
    .filter((pair) => pair.every(Boolean));
  return mostly(pairs, ([name = '', father = '']) => {
    const [first = '', ...others] = nameWords(bareName(name).name);
    return others.length > 0 && first.length > 2 && nameWords(father).includes(first);
  });
}

/** Each field is filled by one column. A further one becomes another phone number, or a note. */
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
      ...(corrected
        ? { meaning: corrected, unknown: false }
        : guessMeaning(heading, cells, ownFields)),
    };
    // "Phone" may hold landlines, with the mobiles in a later column.
    const mobiles =
      column.meaning === 'mobileNumber' && mostly(cells, (cell) => parseMobile(cellText(cell)).ok);
    return { column, strength: corrected ? Infinity : Number(cells.length > 0) + Number(mobiles) };
  }).filter(({ column }) => column.heading || column.cells.length > 0);

  const filled = new Set<Meaning>();
  for (const { column } of claims.toSorted((a, b) => b.strength - a.strength || 0)) {
    const field = fieldFilledBy(column.meaning);
    if (filled.has(field) && !REPEATABLE.includes(field)) {
      column.meaning = holdsPhones(field) ? 'otherPhone' : 'note';
    }
    filled.add(field);
  }

  const names = claims.find(
    ({ column, strength }) => column.meaning === 'fullName' && strength < Infinity,
  );
  const fathers = claims.find(({ column }) => column.meaning === 'fatherName');
  if (names && fathers && hasSurnamesFirst(table, names.column, fathers.column)) {
    names.column.meaning = 'surnameFirst';
  }
  return claims.map(({ column }) => ({ ...column, own: ownFieldOf(ownFields, column.meaning) }));
}
