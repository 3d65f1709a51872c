import type { InferType } from 'yup';
import { EDUCATION_LEVELS } from '#shared/domain/education-levels.ts';
import { MOST_POINTS } from '#shared/domain/horoscope/kootas.ts';
import { FIELD } from '#shared/profile/fields.ts';
import {
  FLAG_FILTERS,
  MOST_FILTER_VALUES,
  RANGE_FIELDS,
  VALUE_FIELDS,
} from '#shared/profile/search.ts';
import { flag, oneOrMore, optional, shapeOf, type Kind } from '../schema/input.ts';
import { choice, textOrNumber, wholeNumber } from '../schema/kinds.ts';
import { kindOf } from '../schema/profile-fields.ts';
import { range } from '../schema/profile-kinds.ts';
import { ownFilter } from './own-fields.ts';

export const anyOf = <T extends string>(kind: Kind<T>) => oneOrMore(kind, MOST_FILTER_VALUES);

/** The filters on what a profile says, which members and staff share. */
export const profileFilters = {
  age: optional(range),
  ...shapeOf(RANGE_FIELDS, () => optional(range)),
  ...shapeOf(VALUE_FIELDS, (name) => anyOf(kindOf(FIELD[name]) as Kind<string>)),
  /** That level or a higher one. */
  educationLevel: anyOf(choice(EDUCATION_LEVELS)),
  ownFields: ownFilter,
};
export type ProfileFilters = {
  [Name in keyof typeof profileFilters]?: InferType<(typeof profileFilters)[Name]>;
};

export const searchFilters = {
  /** A name in either script, or a profile number. */
  fullName: optional(textOrNumber(120)),
  ...profileFilters,
  /** Horoscope points that the match is sure to reach. For approved members with a horoscope. */
  minPoints: optional(wholeNumber(0, MOST_POINTS)),
  ...shapeOf(FLAG_FILTERS, () => flag().nullable()),
};
