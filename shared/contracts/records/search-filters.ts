import { MARRIAGE_STATUSES } from '#shared/domain/choices.ts';
import { MOST_POINTS } from '#shared/domain/horoscope/kootas.ts';
import { optional } from '../schema/input.ts';
import { choice, text, textOrNumber, wholeNumber } from '../schema/kinds.ts';
import { range, state } from '../schema/profile-kinds.ts';

export const searchFilters = {
  /** A name in either script, or a profile number. */
  fullName: optional(textOrNumber(120)),
  age: optional(range),
  /** Rupees a year. */
  income: optional(range),
  /** Centimetres. */
  height: optional(range),
  marriageStatus: optional(choice(MARRIAGE_STATUSES)),
  religion: optional(text(60)),
  caste: optional(text(60)),
  motherTongue: optional(text(60)),
  education: optional(text(100)),
  state: optional(state),
  city: optional(text(80)),
  /** Horoscope points that the match is sure to reach. For approved members with a horoscope. */
  minPoints: optional(wholeNumber(0, MOST_POINTS)),
};
