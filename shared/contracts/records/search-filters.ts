import { MOST_POINTS } from '#shared/domain/horoscope/kootas.ts';
import { FIELD } from '#shared/profile/fields.ts';
import { FILTERED_FIELDS, isRangeFilter } from '#shared/profile/search.ts';
import { optional, shapeOf, type Kind } from '../schema/input.ts';
import { textOrNumber, wholeNumber } from '../schema/kinds.ts';
import { kindOf } from '../schema/profile-fields.ts';
import { range } from '../schema/profile-kinds.ts';

export const searchFilters = {
  /** A name in either script, or a profile number. */
  fullName: optional(textOrNumber(120)),
  age: optional(range),
  ...shapeOf(FILTERED_FIELDS, (name) =>
    optional(isRangeFilter(name) ? range : (kindOf(FIELD[name]) as Kind<string>)),
  ),
  /** Horoscope points that the match is sure to reach. For approved members with a horoscope. */
  minPoints: optional(wholeNumber(0, MOST_POINTS)),
};
