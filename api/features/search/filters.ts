import type { Knex } from 'knex';
import type { Input } from '#shared/contracts/table.ts';
import { birthDateRange } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { parseRange, type Range } from '#shared/domain/input/range.ts';
import type { Scope } from '#api/platform/services.ts';
import { dayCode, MARRIAGE_CODES, termCode, TERMS } from '../members/codes.ts';
import { membersWithWord, NAME_MATCHES, searchWords } from '../members/name-terms.ts';

export type Filters = Input<'/user/searchHints'>;
type Narrow = (listings: Knex.QueryBuilder) => void;

function rangeOf(typed: string | null | undefined): Range {
  const parsed = typed ? parseRange(typed) : undefined;
  return parsed?.ok ? parsed.value : {};
}

function whereWithin(listings: Knex.QueryBuilder, column: string, { min, max }: Range) {
  if (min !== undefined) listings.where(column, '>=', min);
  if (max !== undefined) listings.where(column, '<=', max);
}

/** Every filter but the name and the points. */
export function applyFilters(scope: Scope, listings: Knex.QueryBuilder, filters: Filters): void {
  const { earliest, latest } = birthDateRange(rangeOf(filters.age), dayInIndia(scope.now()));
  if (earliest) listings.where('birthDay', '>=', dayCode(earliest));
  if (latest) listings.where('birthDay', '<=', dayCode(latest));
  whereWithin(listings, 'income', rangeOf(filters.income));
  whereWithin(listings, 'height', rangeOf(filters.height));
  if (filters.marriageStatus) {
    listings.where('marriageStatus', MARRIAGE_CODES[filters.marriageStatus]);
  }
  for (const term of TERMS) {
    if (filters[term]) listings.where(term, termCode(term, filters[term]));
  }
}

/** The name filter as bands that do not overlap, best matches first. No name is one band of all. */
export function nameBands({ db }: Scope, typed: string | null | undefined): Narrow[] {
  if (!typed) return [() => {}];
  const memberId = parseProfileNumber(typed);
  if (memberId.ok) return [(listings) => void listings.where('listings.memberId', memberId.value)];

  const words = searchWords(typed);
  if (words.length === 0) return [];
  const sameMember = ['name_terms.memberId', 'listings.memberId'];
  return NAME_MATCHES.map((match, index) => (listings) => {
    for (const word of words)
      listings.whereIn('listings.memberId', membersWithWord(db, word, match));
    const better = NAME_MATCHES[index - 1];
    if (!better) return;
    listings.where((missesOne) => {
      for (const word of words) {
        missesOne.orWhereNotExists(
          membersWithWord(db, word, better).whereRaw('?? = ??', sameMember),
        );
      }
    });
  });
}
