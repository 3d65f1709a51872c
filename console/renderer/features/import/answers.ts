import type { Meaning, TableReport } from '#shared/contracts/records/import-report.ts';
import type { Input } from '#shared/contracts/table.ts';
import type { DateOrder, UpdateMode } from '#shared/domain/import.ts';

/** What the owner has said about a file. Each record holds the two sides of the call's lines. */
export interface Answers {
  columns: Record<string, string>;
  values: Record<string, string>;
  fill: Record<string, string>;
  sheets?: string[];
  dates?: DateOrder;
  update?: UpdateMode;
}

/** An empty value takes an answer back. */
export type Answer = (kind: 'columns' | 'values' | 'fill', key: string, value: string) => void;

export const NO_ANSWERS: Answers = { columns: {}, values: {}, fill: {}, update: 'yes' };

/** Names a column, by its letter, or a field of one table. */
export const keyIn = ({ sheet, headingRow }: TableReport, name: string) =>
  `${sheet}!${name}${headingRow}`;

export const valueKey = (meaning: Meaning, given: string) => `${meaning}:${given}`;

/** It goes last, since the latest word on a column counts. */
export function withAnswer(answers: Answers, ...[kind, key, value]: Parameters<Answer>): Answers {
  const { [key]: _earlier, ...others } = answers[kind];
  return { ...answers, [kind]: value ? { ...others, [key]: value } : others };
}

const linesOf = (answers: Record<string, string>) =>
  Object.entries(answers)
    .map((sides) => sides.join('='))
    .join('\n');

export const howToReadOf = (answers: Answers): Input<'/admin/import/check'> => ({
  columns: linesOf(answers.columns),
  values: linesOf(answers.values),
  fill: linesOf(answers.fill),
  sheets: answers.sheets?.join('\n'),
  dates: answers.dates,
  update: answers.update,
});
