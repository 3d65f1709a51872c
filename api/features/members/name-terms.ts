import type { Knex } from 'knex';
import { soundKeys } from '#shared/domain/names/sound.ts';
import { nameWords } from '#shared/domain/names/words.ts';
import { memoize } from '#shared/domain/memoize.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { fullNameOf } from './details.ts';
import type { MemberFields } from './model.ts';

const wordTerm = (word: string) => `w:${word}`;
const soundTerms = memoize((word) => soundKeys(word).map((key) => `s:${key}`));

/** The rows that let a name be found: each word as written, and as it sounds in either script. */
export function nameTermsOf(member: MemberFields) {
  const terms = nameWords(fullNameOf(member.details)).flatMap((word) => [
    wordTerm(word),
    ...soundTerms(word),
  ]);
  return [...new Set(terms)].map((term) => ({ term, memberId: member.id }));
}

/** A name's terms as one text, each between commas. A comma ends a word, so no term holds one. */
export const packTerms = (terms: string[]) => `,${terms.join()},`;
export const unpackTerms = (packed: string) => packed.split(',').filter(Boolean);

/** From strict to loose. Each finds all that the one before it finds. */
export const NAME_MATCHES = ['whole', 'start', 'sound'] as const;
type NameMatch = (typeof NAME_MATCHES)[number];

/** Words beyond this many would only slow the query. */
export const searchWords = (typed: string) => nameWords(typed).slice(0, 8);

/** The terms that a word finds: those that start with `start`, and those that are `exactly` so. */
export interface WantedTerms {
  start?: string;
  exactly: string[];
}

export const termsFor = (word: string, match: NameMatch): WantedTerms =>
  match === 'whole'
    ? { exactly: [wordTerm(word)] }
    : { start: wordTerm(word), exactly: match === 'sound' ? soundTerms(word) : [] };

/** Packed terms match if they contain any of these. */
export const piecesOf = ({ start, exactly }: WantedTerms) => [
  ...(start ? [`,${start}`] : []),
  ...exactly.map((term) => packTerms([term])),
];

export const NameTerm: Table<{ term: string; memberId: number }> = defineTable('name_terms', {
  key: ['term', 'memberId'],
  cascade: ['memberId'],
  noDownload: 'Worked out from the profile',
});

/** Selects the ids of members with a word in their name that starts or sounds like `word`. */
export function membersWithWord(db: Knex, word: string): Knex.QueryBuilder {
  // Those with the very word have its sounds too. Passing over it halves the rows of a common name.
  const isLonger = (rows: Knex.QueryBuilder) =>
    void rows.where('term', '>', wordTerm(word)).where('term', '<', `${wordTerm(word)}\u{10FFFF}`);
  return NameTerm.knexTable(db)
    .select('memberId')
    .where((rows) => void rows.where(isLonger).orWhereIn('term', soundTerms(word)));
}
