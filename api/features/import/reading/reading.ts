import type { Problem } from '#shared/domain/input/parsed.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import type { Cell } from '../sheets/sheet.ts';

type OwnCause = keyof TextNamespaces['api-import']['cause'];

type Value = string | number | null;

/** What a cell gave: `null` if it says that there is nothing to give. `beside` is for other fields. */
export type Reading =
  | { value: Value; beside?: Partial<Record<DetailField, Value>> }
  | { problem: Problem }
  | { cause: OwnCause };

export interface ColumnReader {
  /** `country` is the row's, if that is not India. */
  read: (cell: NonNullable<Cell>, country?: string) => Reading;
  /** What it made of the column as a whole. */
  remark?: keyof TextNamespaces['api-import']['remark'];
}
