import type { Translations, WordsName } from '#shared/domain/own-words.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';

interface WordsRow {
  name: WordsName;
  /** Each text has its own, so that two owners can work on different ones. */
  version: number;
  translations: Translations;
}

export const WordsRow: Table<WordsRow> = defineTable('site_words', {
  key: ['name'],
  json: ['translations'],
  aboutMembers: false,
});

type Words = Omit<WordsRow, 'name'>;

const UNWRITTEN: Words = { version: 0, translations: {} };

/** Never cached, because every server must follow a change at once. */
export async function readWords<Name extends WordsName>({ db }: Scope, names: Name[]) {
  const rows = await WordsRow.query(db).whereIn('name', names);
  const entries = names.map((name) => {
    const { version, translations } = rows.find((row) => row.name === name) ?? UNWRITTEN;
    return [name, { version, translations }];
  });
  return Object.fromEntries(entries) as Record<Name, Words>;
}
