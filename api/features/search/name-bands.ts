import type { Knex } from 'knex';
import { containsAny } from '#api/platform/db/contains.ts';
import { NAME_MATCHES, piecesOf, searchWords, termsFor } from '../members/name-terms.ts';
import type { WantedTerms } from '../members/name-terms.ts';

/** Names that match all of `words`, without those that match all of `better`: an earlier band's. */
export interface NameBand {
  words: WantedTerms[];
  better: WantedTerms[];
}

/** The name filter as bands that do not overlap, best matches first. No name is one band of all. */
export function nameBands(typed: string | null | undefined): NameBand[] {
  if (!typed) return [{ words: [], better: [] }];
  const words = searchWords(typed);
  if (words.length === 0) return [];
  const wanted = NAME_MATCHES.map((match) => words.map((word) => termsFor(word, match)));
  return wanted.map((terms, index) => ({ words: terms, better: wanted[index - 1] ?? [] }));
}

/** `column` holds a name's packed terms. */
export function applyBand(db: Knex, rows: Knex.QueryBuilder, column: string, band: NameBand): void {
  const has = (word: WantedTerms) => containsAny(db, column, piecesOf(word));
  for (const word of band.words) rows.where(has(word));
  if (band.better.length > 0) {
    rows.whereNot((all) => band.better.forEach((word) => void all.where(has(word))));
  }
}
