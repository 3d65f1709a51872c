import {
  meaningLabelKey,
  MEANINGS,
  type BuiltInMeaning,
  type Meaning,
} from '#shared/contracts/records/import-report.ts';
import { EXPORT_COLUMNS } from '#shared/profile/export-columns.ts';
import { bareLetters } from '#shared/domain/input/clean.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { findNamed } from '#shared/profile/named.ts';
import type { OwnField } from '#shared/profile/own-fields.ts';
import { headingKeys, headingWords } from '#api/domain/answers/heading-words.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Cell } from '../sheets/sheet.ts';
import { OTHER_HEADINGS } from './heading-names.ts';

const LONGEST_HEADING = 120;

export const isSecretHeading = (heading: string) =>
  /pass ?w(?:or)?d|\b(?:pwd|otp|hash|token)\b|पासवर्ड/i.test(heading);

const PROBLEMS_HEADINGS = new Set<Cell>(
  LANGUAGES.map(textsIn).map((t) => t('api-import:problems')),
);

/** The column that the workbook of corrections adds. */
export const isProblemsHeading = (cell: Cell) => PROBLEMS_HEADINGS.has(cell);

function namesOf(meaning: BuiltInMeaning): string[] {
  const exported = EXPORT_COLUMNS.filter(
    (column) =>
      column === meaning ||
      (meaning === 'remark' && column === 'status') ||
      (meaning === 'note' && column === 'joinedAt'),
  );
  const labels = LANGUAGES.map(textsIn).flatMap((t) => [
    t(meaning === 'ignore' ? 'api-import:problems' : meaningLabelKey(meaning)),
    ...exported.map((column) => fieldLabel(t, column, 'column')),
  ]);
  const others = isField(meaning) ? FIELD[meaning].headings : OTHER_HEADINGS[meaning];
  return [meaning, ...labels, ...(others?.split(', ') ?? [])];
}

function buildIndex(): Map<string, Meaning> {
  const entries = MEANINGS.flatMap((meaning) =>
    namesOf(meaning).flatMap((name) =>
      [bareLetters(name), ...headingKeys(headingWords(name))].map((key) => [key, meaning] as const),
    ),
  );
  // A bare "No." is a serial number.
  return new Map(entries.filter(([key]) => key !== '' && key !== 'no'));
}

let index: Map<string, Meaning> | undefined;

function lookUp(heading: string, ownFields: readonly OwnField[]): Meaning | undefined {
  // The owner's field comes first: a private "Package" must not be read as the income that is shown.
  const own = findNamed(ownFields, heading);
  if (own) return own.key;
  const words = headingWords(heading);
  const withoutNumber = words.filter((word) => word !== 'no');
  const keys = [bareLetters(heading), ...headingKeys(words), ...headingKeys(withoutNumber)];
  const known = (index ??= buildIndex());
  return keys.map((key) => known.get(key)).find(Boolean);
}

export function meaningOf(
  heading: string,
  ownFields: readonly OwnField[] = [],
): Meaning | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const whole = lookUp(heading, ownFields);
  if (whole) return whole;
  // "Name / नाव" says one thing twice, but "Name (reference)" is not the member's name.
  const parts = heading.split(/[/()[\]|\n]| - /).filter((part) => headingWords(part).length > 0);
  const meanings = new Set(parts.map((part) => lookUp(part, ownFields)));
  return meanings.size === 1 ? [...meanings][0] : undefined;
}
