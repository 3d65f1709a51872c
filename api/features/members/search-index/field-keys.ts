import { countryOf } from '#shared/domain/places/countries.ts';
import type { OwnCaste } from '#shared/domain/reading/own-castes.ts';
import { indianStateOf } from '#shared/domain/states.ts';
import { shownValue } from '#shared/profile/audience.ts';
import { childrenOf } from '#shared/profile/children.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { FIELD, valueIn, type DetailField } from '#shared/profile/fields.ts';
import { keysAsked, keysHeld } from '#shared/profile/keys.ts';
import { RANGE_FIELDS } from '#shared/profile/search.ts';

/** The filtered fields that hold one number. An income may be a range, so it has two columns. */
export const FIGURE_FIELDS = RANGE_FIELDS.filter((name) => name !== 'income');

// A member meets a filter's value when the keys that they hold and the keys that it asks for have
// one in common. A choice is its own key, and free text is read into keys.

export const isFreeText = (name: DetailField) =>
  ['text', 'textOrNumber'].includes(FIELD[name].kind);

/** Answers that depend on other fields. */
const IMPLIED: Partial<
  Record<DetailField, (details: PartialDetails) => string | null | undefined>
> = {
  children: ({ personalDetails }) => childrenOf(personalDetails),
  country: ({ addressDetails }) => countryOf(addressDetails),
  state: ({ addressDetails }) => indianStateOf(addressDetails),
};

export function fieldKeysHeld(details: PartialDetails, name: DetailField): readonly string[] {
  if (FIELD[name].horoscope && shownValue(details, name) === null) return [];
  if (isFreeText(name)) return keysHeld(details, name);
  const answer = IMPLIED[name] ? IMPLIED[name](details) : valueIn(details, name);
  return answer ? [String(answer)] : [];
}

export const fieldKeysAsked = (
  name: DetailField,
  values: readonly string[],
  ownCastes?: readonly OwnCaste[],
) => (isFreeText(name) ? values.flatMap((value) => keysAsked(name, value, ownCastes)) : values);
