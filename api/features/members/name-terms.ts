import type { Knex } from 'knex';
import { soundKeys } from '#shared/domain/names/sound.ts';
import { nameWords } from '#shared/domain/names/words.ts';
import { remembered } from '#shared/domain/remembered.ts';
import { whereStartsWith } from '#api/platform/db/queries.ts';
import { fullNameOf } from './details.ts';
import type { MemberFields } from './model.ts';

const wordTerm = (word: string) => `w:${word}`;
const soundTerms = remembered((word) => soundKeys(word).map((key) => `s:${key}`));

/** The rows that let a name be found: each word as written, and as it sounds in either script. */
export function nameTermsOf({ id, details }: MemberFields) {
  const terms = nameWords(fullNameOf(details)).flatMap((word) => [
    wordTerm(word),
    ...soundTerms(word),
  ]);
  return [...new Set(terms)].map((term) => ({ term, memberId: id }));
}

/** From strict to loose. Each finds all that the one before it finds. */
export const NAME_MATCHES = ['whole', 'start', 'sound'] as const;
export type NameMatch = (typeof NAME_MATCHES)[number];

/** More words than any name has only make the query dearer. */
export const searchWords = (typed: string) => nameWords(typed).slice(0, 8);

/** Selects the ids of members with a word in their name that matches `word`. */
export function membersWithWord(db: Knex, word: string, match: NameMatch): Knex.QueryBuilder {
  return db('name_terms')
    .select('name_terms.memberId')
    .where((terms) => {
      if (match === 'whole') return void terms.where('term', wordTerm(word));
      whereStartsWith(terms, 'term', wordTerm(word));
      if (match === 'sound') terms.orWhereIn('term', soundTerms(word));
    });
}
