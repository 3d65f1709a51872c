import type { Meaning, RowReport } from '#shared/contracts/records/import-report.ts';
import { maskAadhaarNumbers } from '#shared/domain/aadhaar-in-text.ts';
import { cleanParagraphs } from '#shared/domain/input/clean.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import type { Texts } from '#api/platform/texts.ts';
import { cellText } from '../sheets/sheet.ts';
import { fieldFilledBy, labelOf, type Column } from './columns.ts';
import { shortened } from './describe-column.ts';
import type { ColumnReader, Unread, Values } from './reading.ts';
import type { Row } from './tables.ts';
import type { UnknownValues } from './unknown-values.ts';

type ReadColumn = Column & ColumnReader;

export type RowProblem = RowReport['problems'][number] & {
  /** The index of its cell, if it is about one. */
  at?: number;
};

/** What has been made of one row so far. */
export class RowReading {
  readonly values: Values = {};
  readonly phones: string[] = [];
  readonly problems: RowProblem[] = [];
  refused = false;
  readonly #kept = new Set<Column>();

  constructor(
    readonly row: Row,
    readonly columns: ReadColumn[],
    readonly t: Texts,
  ) {}

  about(...meanings: Meaning[]): ReadColumn | undefined {
    return this.columns.find(({ meaning }) => meanings.includes(meaning));
  }

  givenIn(column: Column | undefined): string {
    return column ? cellText(this.row.cells[column.index]) : '';
  }

  /** It gives no value, and has no unreadable cell that was meant to. */
  isSilentOn(meaning: Meaning): boolean {
    const column = this.about(meaning);
    return !this.values[meaning] && !this.problems.some(({ at }) => column && at === column.index);
  }

  /** Gives staff the cell's text. */
  keep(column: Column | undefined): void {
    if (column && this.givenIn(column)) this.#kept.add(column);
  }

  /** The cell is left out, and the row goes in without it. */
  leaveOut(column: Column | undefined, why: Unread | string): void {
    this.problems.push({
      column: column ? labelOf(column) : '',
      given: shortened(this.givenIn(column)),
      cause: typeof why === 'string' ? why : this.#causeOf(why),
      at: column?.index,
    });
    this.keep(column);
  }

  /** Only the cause of the refusal is reported as such, so it comes first. */
  refuse(column: Column | undefined, why: Unread | string): void {
    this.leaveOut(column, why);
    if (!this.refused) this.problems.unshift(...this.problems.splice(-1));
    this.refused = true;
  }

  get notes(): string[] {
    return [...this.#kept]
      .sort((one, other) => one.index - other.index)
      .map((column) => `${labelOf(column)}: ${cleanParagraphs(this.givenIn(column))}`)
      .map((line) => maskAadhaarNumbers(line));
  }

  readCells(unknownValues: UnknownValues): void {
    const countryColumn = this.about('country');
    if (countryColumn) this.#readCell(countryColumn, unknownValues);
    const country = this.values.country?.toString();
    for (const column of this.columns) {
      if (column === countryColumn || column.meaning === 'ignore') continue;
      this.#readCell(column, unknownValues, isAbroad({ country }) ? country : undefined);
    }
  }

  #readCell(column: ReadColumn, unknownValues: UnknownValues, country?: string): void {
    const { meaning, index } = column;
    const cell = this.row.cells[index] ?? null;
    if (cell === null) return;
    const answer = unknownValues.answerFor(column, cell);
    const reading = column.read(answer ?? cell, country);
    const married = 'problem' in reading && reading.problem === 'married';
    if (answer || !('value' in reading || married)) unknownValues.count(column, cell);
    if (married) return this.refuse(column, reading);
    if (!('value' in reading)) return this.leaveOut(column, reading);

    const { value, beside, phones = [], saysMore, partly } = reading;
    this.values[fieldFilledBy(meaning)] = value;
    if (beside) Object.assign(this.values, { ...beside, ...this.values });
    // The main column's numbers lead. A relative's first number has a field of its own.
    if (meaning === 'mobileNumber') this.phones.unshift(...phones);
    else this.phones.push(...phones.slice(isField(meaning) ? 1 : 0));
    if (partly) this.leaveOut(column, { cause: partly });
    const hasNoPlace = country && isField(meaning) && FIELD[meaning].abroad === 'notAsked';
    if (saysMore || hasNoPlace || answer) this.keep(column);
  }

  #causeOf(why: Unread): string {
    const { t } = this;
    return 'cause' in why ? t(`api-import:cause.${why.cause}`) : t(`validation:${why.problem}`);
  }
}
