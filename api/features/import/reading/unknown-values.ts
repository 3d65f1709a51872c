import type { ImportReport, Meaning } from '#shared/contracts/records/import-report.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { isInUse } from '#shared/profile/own-fields.ts';
import { cellText, type Cell } from '../sheets/sheet.ts';
import { valueKey } from './answers.ts';
import { kindOf, type Column } from './columns.ts';
import { shortened, shownValue } from './describe-column.ts';

type Listed = ImportReport['unknownValues'][number];

const MOST_OF_A_FIELD = 30;
/** What differs from person to person cannot be answered once for all. */
const PERSONAL = new Set<string>(
  'mobileNumber otherPhone mobile email oldNumber fullName surnameFirst namePart date'.split(' '),
);

function choicesOf({ meaning, own }: Column): readonly string[] {
  if (own) return own.choices.filter(isInUse).map(({ key }) => key);
  if (meaning === 'language') return LANGUAGES;
  const isClosed = ['choice', 'state', 'country'].includes(kindOf(meaning));
  return (isClosed && isField(meaning) && FIELD[meaning].choices) || [];
}

/** Counts the words that could not be read, and puts the owner's answers in their place. */
export class UnknownValues {
  readonly #answers: Map<string, string>;
  readonly #found = new Map<
    Meaning,
    { column: Column; values: Map<string, Listed['values'][0]> }
  >();

  constructor(answers: [key: string, readAs: string][]) {
    this.#answers = new Map(answers);
  }

  answerFor({ meaning }: Column, cell: Cell): string | undefined {
    if (this.#answers.size === 0) return undefined;
    return this.#answers.get(valueKey(meaning, cellText(cell)));
  }

  count(column: Column, cell: Cell): void {
    const given = cleanText(cellText(cell));
    const { meaning } = column;
    if (cell instanceof Date || PERSONAL.has(kindOf(meaning)) || shortened(given) !== given) return;
    const field = this.#found.get(meaning) ?? { column, values: new Map<string, never>() };
    const key = valueKey(meaning, given);
    const rows = (field.values.get(key)?.rows ?? 0) + 1;
    field.values.set(key, { given, rows, readAs: this.#answers.get(key) ?? null });
    this.#found.set(meaning, field);
  }

  /** The commonest first. Where there is no list to choose from, only those that come again. */
  list(language: Language): Listed[] {
    return [...this.#found.values()].flatMap(({ column, values }) => {
      const choices = choicesOf(column).map((value) => ({
        value,
        label: shownValue(column, value, language),
      }));
      const worthAsking = [...values.values()]
        .filter(({ rows, readAs }) => choices.length > 0 || rows > 1 || readAs)
        .sort((one, other) => other.rows - one.rows)
        .slice(0, MOST_OF_A_FIELD);
      if (worthAsking.length === 0) return [];
      const heading = shortened(column.heading || column.letter);
      return { meaning: column.meaning, column: heading, choices, values: worthAsking };
    });
  }
}
