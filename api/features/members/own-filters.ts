import type { OwnFilter } from '#shared/contracts/records/own-fields.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { keysFor } from '#shared/domain/reading/reader.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { nameKey } from '#shared/profile/named.ts';
import {
  isChoiceKey,
  isInUse,
  isShown,
  ownChoiceOf,
  ownFieldOf,
} from '#shared/profile/own-fields.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { readOwnFields } from './additions.ts';

/** A text is found across case and scripts. The reader has no key for "No", which is an answer here. */
function termOf(key: string, answer: string): string {
  const [read] = isChoiceKey(answer) ? [] : keysFor('plain', answer);
  return `${key}:${read ?? nameKey(answer)}`;
}

/** Private answers too, so that nothing is indexed again when an owner changes a field. */
export const ownTerms = ({ ownFields = {} }: PartialDetails): string[] =>
  Object.entries(ownFields).flatMap(([key, answer]) => (answer ? termOf(key, answer) : []));

/**
 * For each field of the filter, the terms of which a member must hold one. A field that the caller
 * may not search by is refused, because leaving it out would widen the search.
 */
export async function ownConditions(
  scope: Scope,
  filter: OwnFilter | null | undefined,
  caller: 'member' | 'staff',
): Promise<string[][]> {
  const wanted = Object.entries(filter ?? {})
    .map(([key, values]) => ({ key, values: [values ?? []].flat().map(cleanText).filter(Boolean) }))
    .filter(({ values }) => values.length > 0);
  if (wanted.length === 0) return [];
  const fields = (await readOwnFields(scope)).filter(caller === 'staff' ? isInUse : isShown);

  return wanted.map(({ key, values }) => {
    const field = ownFieldOf(fields, key);
    if (!field) throw invalidField(`ownFields.${key}`, 'filterWithdrawn');
    return values.map((value) => {
      const answer = field.kind === 'text' ? value : ownChoiceOf(field, value)?.key;
      if (!answer) throw invalidField(`ownFields.${key}`, 'notAChoice');
      return termOf(key, answer);
    });
  });
}
