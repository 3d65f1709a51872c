import { mixed } from 'yup';
import { maskedJson } from '#shared/domain/aadhaar-in-text.ts';
import {
  MOST_OWN_CHOICES,
  OWN_ANSWER_LENGTH,
  OWN_KEYS,
  type OwnAnswers,
} from '#shared/profile/own-fields.ts';
import { optional, section, shapeOf } from '../schema/input.ts';
import { textOrNumber } from '../schema/kinds.ts';

export const ownAnswer = textOrNumber(OWN_ANSWER_LENGTH);

/** By the keys of /site/additions. A choice is given by its key, or by its name in any language. */
export const ownAnswers = section(shapeOf(OWN_KEYS, () => optional(ownAnswer)));

/** Missing while there are none. A choice reads back as its key. */
export const ownAnswersView = mixed<OwnAnswers>().meta({ type: 'object' }).optional();

export type OwnFilter = Record<string, string | string[]>;

const isValue = (value: unknown) => typeof value === 'string' && value.length <= OWN_ANSWER_LENGTH;

function isOwnFilter(given: unknown): given is OwnFilter {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) return false;
  const lists = Object.values(given).map((values: unknown) => [values ?? []].flat());
  return (
    lists.length <= OWN_KEYS.length &&
    lists.every((values) => values.length <= MOST_OWN_CHOICES.inAll && values.every(isValue))
  );
}

/** Saved searches and the record of an export keep a filter. */
const masked = (filter: OwnFilter) => JSON.parse(maskedJson(JSON.stringify(filter))) as OwnFilter;

/** A field's key to one value or a list. An unknown key is kept, to be refused by name. */
export const ownFilter = mixed<OwnFilter>()
  .meta({ type: 'object' })
  .transform((given: unknown) => (isOwnFilter(given) ? masked(given) : given))
  .nullable()
  .test({ message: 'invalid', skipAbsent: true, test: isOwnFilter });
