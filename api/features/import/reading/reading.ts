import type { Meaning } from '#shared/contracts/records/import-report.ts';
import type { Parsed, Problem } from '#shared/domain/input/parsed.ts';
import type { Cell } from '../sheets/sheet.ts';

type OwnCause = keyof TextNamespaces['api-import']['cause'];

type Value = string | number | null;

/** What a row says, by the meaning of each column. */
export type Values = Partial<Record<Meaning, Value>>;

interface Read {
  /** `null` if the cell says that there is nothing to give. */
  value: Value;
  /** For other fields. */
  beside?: Values;
  /** Every number of a cell of phone numbers. The value is the first. */
  phones?: string[];
  /** The cell says more than this, so staff get its text too. */
  saysMore?: boolean;
  /** Why a part of the cell was not read. */
  partly?: OwnCause;
}

export type Unread = { problem: Problem } | { cause: OwnCause };
export type Reading = Read | Unread;

export const readingOf = (parsed: Parsed<string | number>): Reading =>
  parsed.ok ? { value: parsed.value } : { problem: parsed.problem };

export interface ColumnReader {
  /** `country` is the row's, if that is not India. */
  read: (cell: NonNullable<Cell>, country?: string) => Reading;
  /** What it made of the column as a whole. */
  remark?: keyof TextNamespaces['api-import']['remark'];
}
