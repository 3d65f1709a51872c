import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ProfileFilters } from '#shared/contracts/records/search-filters.ts';
import { birthDateRange } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { parseRange, type Range } from '#shared/domain/input/range.ts';
import type { OwnCaste } from '#shared/domain/reading/own-castes.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import { keysAsked, valuesTyped } from '#shared/profile/keys.ts';
import { MOST_FILTER_VALUES, VALUE_FIELDS, valuesOf } from '#shared/profile/search.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { ownCastesBeside } from '../additions.ts';
import { dayCode } from './day-code.ts';
import { ownConditions } from '../own-filters.ts';
import { fieldKeysAsked, FIGURE_FIELDS, isFreeText } from './field-keys.ts';
import type { SearchIndex } from './search-index.ts';
import type { Selection } from './selection.ts';

function rangeOf(typed: string): Range {
  const parsed = parseRange(typed);
  if (!parsed.ok) throw new Error('A range was not checked by its contract.');
  return parsed.value;
}

function birthDays(scope: Scope, ages: Range): Range {
  const { earliest, latest } = birthDateRange(ages, dayInIndia(scope.now()));
  return { ...(earliest && { min: dayCode(earliest) }), ...(latest && { max: dayCode(latest) }) };
}

/** Free text is slow to read, so other requests get a turn after this many entries. */
const ENTRIES_PER_TURN = 20;

async function keysWanted(name: DetailField, entries: string[], ownCastes: readonly OwnCaste[]) {
  if (!isFreeText(name)) return entries;
  const keys: string[] = [];
  let count = 0;
  for (const [at, entry] of entries.entries()) {
    if (at > 0 && at % ENTRIES_PER_TURN === 0) await nextTurn();
    const values = valuesTyped(name, entry);
    count += values.length;
    if (count > MOST_FILTER_VALUES) throw invalidField(name, 'tooMany');
    keys.push(...fieldKeysAsked(name, values, ownCastes));
  }
  return keys;
}

/** A `pending` member is one who is not yet approved. */
type Searcher = 'staff' | 'member' | 'pending';

/** Applies the filters on what a profile says, which mean the same to members and to staff. */
export async function keepByProfile(
  scope: Scope,
  index: SearchIndex,
  selection: Selection,
  filters: ProfileFilters,
  searcher: Searcher,
): Promise<void> {
  const { numbers, texts } = index;
  const { age, income, educationLevel } = filters;
  if (age) selection.keepFigure(numbers.birthDay, birthDays(scope, rangeOf(age)));
  for (const name of FIGURE_FIELDS) {
    if (filters[name]) selection.keepFigure(numbers[name], rangeOf(filters[name]));
  }
  if (income) {
    // An income may itself be a range, and it is enough that the two overlap.
    const { min, max } = rangeOf(income);
    selection.keepFigure(numbers.incomeMax, { min });
    if (max !== undefined) selection.keepFigure(numbers.incomeMin, { max });
  }

  const ownCastes = filters.caste || filters.subCaste ? await ownCastesBeside(scope, index) : [];
  for (const name of VALUE_FIELDS) {
    if (!filters[name]) continue;
    const hasSummary = searcher === 'pending' && (name === 'caste' || name === 'city');
    const column = hasSummary ? texts[`${name}InSummary`] : texts[name];
    selection.keep(column.holding(await keysWanted(name, valuesOf(filters[name]), ownCastes)));
  }
  if (educationLevel) {
    const keys = valuesOf(educationLevel).flatMap((level) => keysAsked('educationLevel', level));
    selection.keep(texts.education.holding(keys));
  }
  const caller = searcher === 'staff' ? 'staff' : 'member';
  for (const terms of await ownConditions(scope, filters.ownFields, caller)) {
    selection.keep(texts.ownFields.holding(terms));
  }
}
